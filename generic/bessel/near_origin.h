// Y and K of order 0 and 1 beside their singularity at 0 (DLMF 10.8.1, 10.31.1):
//   f(x) = ln(x) x^order log_factor(x^2) + rest(x^2) / x^order.
// It serves only where one term is much the larger, or both have one sign, so they do not cancel.
#pragma once

#include <core/division.h>
#include <log/core.h>

// A factor 2^64 makes every subnormal number normal, and its reciprocal too.
enum { ORIGIN_LIFT = 64 };

// For any x below 1, given the values of the two polynomials. A negative x gives NaN.
NM_INLINE Real near_origin(int order, Real x, Real log_factor, Real rest, Real at_zero) {
  Real lift = power_of_two(ORIGIN_LIFT), lifted = mul(x, lift);
  Split split = split_near_one(lifted);
  Real log = log_of_split((Split){split.mantissa, sub(split.exponent, (Real)ORIGIN_LIFT)});
  Real result = order == 0 ? fma(log, log_factor, rest)
                           : quotient_plus(mul(rest, lift), lifted, mul(log, mul(log_factor, x)));
  // `lifted` is never subnormal, so its leading word tells a zero.
  Real outside = leading_magnitude(lifted) == 0 ? at_zero : NAN_REAL;
  return (int32_t)leading_word(lifted) > 0 ? result : outside;
}
