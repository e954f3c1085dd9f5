// Reduction of an angle by pi/2, for every argument.
//
// The count of quadrants is x times the rounded 2/pi, rounded to an integer. Three fused
// multiply-adds then take off that many times pi/2, word by word (Cody and Waite). The first is
// exact: both its terms are multiples of the last place of 1/2, and their difference is under 1.
#pragma once

#include <core/integer_shift.h>
#include <core/leading_word.h>

#if REAL_BITS == 32
#include <trig/reduce_huge_f32.h>
#else
#include <trig/reduce_huge_f64.h>
#endif

// Whether x is huge, infinite or NaN. The rounded 2/pi is off by a relative 4.0e-8 in float and
// 6.2e-17 in double, so the remainder may pass pi/4 by |x| times that. These limits keep the excess
// under 0.0053 and 0.00007, where the polynomials still hold.
#define HUGE_ANGLE BY_PRECISION(0x1p17f, 0x1p40)
NM_INLINE bool is_huge_angle(Real x) {
  return BY_PRECISION(!(absolute(x) < HUGE_ANGLE),
                      leading_magnitude(x) >= leading_word(HUGE_ANGLE));
}

// Whether x is huge and finite. Infinity and NaN need no call: the usual steps make NaN of them.
// The shifts drop the sign, and below the limit the difference wraps round.
NM_INLINE bool needs_reduce_huge(Real x) {
  uint32_t least = leading_word(HUGE_ANGLE) << 1;
  return (leading_word(x) << 1) - least < (leading_word(INFINITY_REAL) << 1) - least;
}

NM_INLINE Real subtract_two_words(Real x, Real count, ConstantWords period) {
  Real back = negate(count);
  return fma(back, word_of(period, 1), fma(back, word_of(period, 0), x));
}

// x - count * period, for a period of pi or pi/2 and a result no larger than it. The third word is
// negative, and zero times it would lose the sign of -0. So the last step takes its share from x,
// which differs from count * period only by the result.
NM_INLINE Real subtract_multiple(Real x, Real count, ConstantWords period) {
  return fma(x, word_of(&TYPED(pi_excess), 0), subtract_two_words(x, count, period));
}

// INTEGER_SHIFT plus the count of quadrants.
NM_INLINE Real shifted_quadrants(Real x) { return fma(x, banked(&TYPED(two_over_pi)), INTEGER_SHIFT); }

// x - count * pi/2 with its rounding errors kept, in two words that may overlap. The first
// difference is a multiple of the last place of the next product, so `taken` is exact (Dekker).
// The signs are such that both words of -0 are -0.
NM_INLINE Real2 subtract_quadrants_closely(Real x, Real count) {
  ConstantWords half_pi = TYPED(half_pi);
  Real first = fma(negate(count), word_of(half_pi, 0), x);
  Real hi = sub(first, mul(count, word_of(half_pi, 1)));
  Real taken = sub(hi, first);
  return (Real2){hi,
                 negate(fma(count, word_of(half_pi, 2), fma(count, word_of(half_pi, 1), taken)))};
}

// reduce_by_half_pi, for an x that is not huge.
NM_INLINE ReducedAngle reduce_moderate(Real x) {
  Real shifted = shifted_quadrants(x), count = sub(shifted, INTEGER_SHIFT);
  Real hi = subtract_multiple(x, count, TYPED(half_pi));
  Real2 close = subtract_quadrants_closely(x, count);
  return (ReducedAngle){hi, add(sub(close.hi, hi), close.lo), bits_of(shifted)};
}

// `hi` alone is within 1 ULP, and `lo` costs nothing unless it is used. Zero keeps its sign;
// infinity and NaN give NaN.
NM_INLINE ReducedAngle reduce_by_half_pi(Real x) {
  ReducedAngle angle = reduce_moderate(x);
  return rarely(needs_reduce_huge(x)) ? reduce_huge(x) : angle;
}
