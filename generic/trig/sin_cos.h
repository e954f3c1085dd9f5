// sin and cos from one odd polynomial on [-pi/2, pi/2], so that no lane has to choose between two:
//
//   sin x = (-1)^k sin(x - k pi)              k is the integer nearest x / pi
//   cos x = (-1)^k sin((k + 1/2) pi - |x|)    k = floor(|x| / pi)
//
// The multiple of pi is taken off as in reduce.h, and a huge angle goes by quadrants instead.
#pragma once

#include <trig/quadrant.h>

// sin r = r - (r / 8) (r^2 + r^2 tail(r^2)); sin_cos.sollya has the intervals.
static NM_BANKED const float half_turn_tail_f32[] = {0x1.555532p-2f, -0x1.110eeep-4f,
                                                     0x1.9f744ap-10f, -0x1.5df33ep-16f};
static NM_BANKED const double half_turn_tail_f64[] = {
    0x1.5555555555553p-2,  -0x1.11111111110cbp-4,  0x1.a01a01a015168p-10, -0x1.71de3a52c0897p-16,
    0x1.ae6454e43ee5ep-23, -0x1.6123d12d85c1bp-30, 0x1.ae44ap-38,         -0x1.8850fp-46};

// The angle k pi + r. The parity of k is the last bit of `shifted`.
typedef struct {
  Real r, shifted;
} HalfTurns;

NM_INLINE HalfTurns reduce_for_sin(Real x) {
  Real shifted = fma(x, banked(&TYPED(one_over_pi)), INTEGER_SHIFT);
  return (HalfTurns){subtract_multiple(x, sub(shifted, INTEGER_SHIFT), TYPED(pi_words)), shifted};
}

// An angle whose sine is cos(size). shifted_floor adds a power of two to k; taking the sum from
// `shift_less_half`, which is that power less 1/2, leaves -(k + 1/2) exactly.
NM_INLINE HalfTurns reduce_for_cos(Real size, Real shift_less_half) {
  Real shifted = shifted_floor(size, banked(&TYPED(one_over_pi)));
  Real count = sub(shift_less_half, shifted);
  return (HalfTurns){subtract_multiple(negate(size), count, TYPED(pi_words)), shifted};
}

// Near the peak the second term is over half of the result, so its errors count. The bracket is
// mostly r^2, which the fma does not round, and so it has little more than its own rounding. That
// is too little to lift a result above 1. Adding +0 to the eighth keeps sin(-0) at -0.
NM_INLINE Real sin_of(HalfTurns angle) {
  Real r = angle.r, square = mul(r, r);
  Real bracket = fma(r, r, mul(square, POLYNOMIAL(square, TYPED(half_turn_tail))));
  Real sine = fma(negate(fma(r, (Real)0.125, 0)), bracket, r);
  return negate_if_odd(sine, bits_of(angle.shifted));
}
