// Angles in half turns: their reduction, which is exact, and sin(pi r).
//
// For a in [0, 1], sin(pi a) is symmetric about a = 1/2. So it is a smooth function of the parabola
// u = a (1 - a), which has the same symmetry and runs from 0 to 1/4:
//
//   sin(pi a) = cos(pi sqrt(1/4 - u)) = pi u + pi u^2 + 1.115 u^3 + 0.205 u^4 + ...
//
// The terms fall quickly and none cancels another. The zeros at a = 0 and 1 are those of u, so they
// are exact, and the error beside them is relative. The code computes
//
//   u * (pi, rounded) + u * tail(|u|),    with u = r - r |r|, which has the sign of r,
//
// and puts back most of the rounding error of u.
//
// The fused multiply-add keeps the largest product unrounded. half_turns.sollya fits the tail to
// all the rest, so its constant term makes up for the rounding of pi. r = 1/2 gives exactly 1.
#pragma once

#include <trig/pi.h>
#include <trig/quadrant.h>

// Rounded to nearest, unlike the first of pi_words_f32.
static const float pi_f32 = 0x1.921fb6p1f;

// x less the nearest even integer, exactly: in [-1, 1]. Infinity gives NaN.
NM_INLINE Real less_whole_turns(Real x) { return fma(round_even(mul(x, (Real)0.5)), -2, x); }

// The u above, and what rounding took from it. With |r| <= 1/2, u lies between r / 2 and r, so
// r - u is exact.
NM_INLINE Real2 parabola(Real r) {
  Real u = fma(negate(r), absolute(r), r);
  return (Real2){u, fma(negate(r), absolute(r), sub(r, u))};
}

static const float parabola_tail_f32[] = {-0x1.6b7a0cp-24f, 0x1.921fbp1f, 0x1.1d90fcp0f,
                                          0x1.a2fd2cp-3f, 0x1.8bc15ap-6f};
static NM_BANKED const double parabola_tail_f64[] = {
    0x1.1619ff9edfce5p-54, 0x1.921fb54442d6p1,    0x1.1d8f9b8798c07p0,   0x1.a37b40755bfffp-3,
    0x1.7996a2d4e0238p-6,  0x1.cbc0e19d42b06p-10, 0x1.93d7c47a3805dp-14, 0x1.15597ce9a4d9p-18};

NM_INLINE Real sine_from_parabola(Real2 u) {
  // The low word reaches the sine times d sin / du, which goes from pi at u = 0 to pi^2 / 2 = 4.93
  // at u = 1/4. One constant in between puts back all but a quarter of it.
  const Real slope = 3.75f;
  Real rest = fma(u.hi, POLYNOMIAL(absolute(u.hi), TYPED(parabola_tail)), mul(u.lo, slope));
  return fma(u.hi, BY_PRECISION(pi_f32, word_of(pi_words_f64, 0)), rest);
}

// sin(pi r) for |r| <= 1/2. A zero result is +0.
NM_INLINE Real sinpi_reduced(Real r) { return sine_from_parabola(parabola(r)); }

// With k the integer nearest |x|, sin(pi |x|) = sin(pi (-1)^k (|x| - k)). The sign of x comes last,
// so that a zero has it.
NM_INLINE Real sinpi_of(Real x) {
  Real size = absolute(x);
  // The sum has the parity of k in its last bit, unless |x| is so large that the remainder is zero.
  uint32_t parity = bits_of(add(size, power_of_two(FRACTION_BITS)));
  return flip_sign(sinpi_reduced(negate_if_odd(sub(size, round_even(size)), parity)),
                   leading_word(x));
}

// With a = |x less whole turns|, cos(pi x) = sin(pi r) for r = 1/2 - a. Every zero is +0.
NM_INLINE Real cospi_of(Real x) {
  Real a = absolute(less_whole_turns(absolute(x)));
  Real r = sub((Real)0.5, a);
  Real2 u = parabola(r);
  // r is rounded if a is under 1/4, which costs up to 0.55 ULP. Float's bound has no room for that,
  // so it adds the error of r times du / dr = 1 - 2 r.
  if (REAL_BITS == 32) {
    Real steepness = fma(r, -2, 1);
    u.lo = fma(fma(steepness, (Real)0.5, negate(a)), steepness, u.lo);
  }
  return sine_from_parabola(u);
}
