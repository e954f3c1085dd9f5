// The tails of the Gaussian, in one path from zero to underflow:
//   erfc a = e^(-a^2) / D(a),   D(a) = 1 + a (sqrt(pi) + P(a) / Q(a)).
// D starts at 1 and tends to a sqrt(pi). The ratio's term is at most a fifth of D, so its rounding
// errors count for little. The exponential would magnify a rounding of a^2 by a^2, so that square
// has two words.
#pragma once

#include <core/quotient.h>
#include <core/range.h>
#include <erf/coefficients.h>
#include <exp/core.h>

// The exponent of e^(-a^2) falls to -152 in float and -1083 in double. With this bias added,
// 2^exponent is a normal number, so that one product scales a tail and rounds it once. The fits are
// of D times 2^TAIL_BIAS, which takes the bias off again at no cost.
enum { TAIL_BIAS = BY_PRECISION(32, 64) };

// e^r / divisor, for a reduced r. The quotient's remainder takes e^r = 1 + r p unrounded.
NM_INLINE Real exp_over(Real r, Real divisor) {
  Real p = fma(exp_quadratic_part(r), r, 1);
  Real inverse = BY_PRECISION(approx_recip(divisor), refined_recip(divisor, approx_recip(divisor)));
  Real quotient = mul(fma(p, r, 1), inverse);
  return fma(fma(p, r, fma(negate(quotient), divisor, 1)), inverse, quotient);
}

// e^(-a b) / D, given D 2^TAIL_BIAS.
NM_INLINE Scaled gaussian_over(Real a, Real b, Real divisor) {
  Real2 square = two_product(negate(a), b);
  if (REAL_BITS == 32) {
    Scaled gaussian = exp_scaled(square);
    return (Scaled){close_quotient(gaussian.value, divisor), gaussian.exponent + TAIL_BIAS};
  }
  Reduced reduced = reduce_by_ln2(square.hi);
  return (Scaled){exp_over(add(reduced.rest, square.lo), divisor), reduced.exponent + TAIL_BIAS};
}

NM_INLINE Real tail_value(Scaled tail) { return mul(tail.value, power_of_two(tail.exponent)); }

// erfc |x|. At the limit it is under half the least subnormal, and so rounds to zero.
NM_INLINE Scaled erfc_tail(Real x) {
  Real a = magnitude_up_to(x, BY_PRECISION(10.125f, 27.25));
  Real slope = RATIO_PLUS(a, TYPED(erfc), TYPED(erfc_slope));
  return gaussian_over(a, a, fma(a, slope, power_of_two(TAIL_BIAS)));
}

// Here even |x| normcdf(-|x|), which gelu needs, rounds to zero.
#define NORMAL_TAIL_LIMIT BY_PRECISION(14.5f, 38.75)

// normcdf(-|x|) = erfc(|x| / sqrt 2) / 2. It has a fit of its own, with the 2 in the divisor, since
// the tail would magnify the rounding of that quotient by x^2.
NM_INLINE Scaled normal_tail(Real x) {
  Real a = magnitude_up_to(x, NORMAL_TAIL_LIMIT);
  Real half = mul(a, (Real)0.5);
  Real slope = RATIO_PLUS(a, TYPED(normal), TYPED(normal_slope));
  return gaussian_over(a, half, fma(a, slope, power_of_two(TAIL_BIAS + 1)));
}
