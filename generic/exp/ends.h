// The ends of an exponential's range, where the result is subnormal, zero or infinite.
#pragma once

#include <exp/core.h>

// |x| < limit, which NaN is not. It compares the Rough number, which the reduction has at hand.
NM_INLINE bool is_within(Real x, float limit) { return absolute(rough(x)) < limit; }

// base^x from its scaled form, which need only be right for |x| < limit. The caller picks a limit
// beyond which the result is zero or infinite, and within which |exponent| is at most 240 in float
// and 2020 in double.
//
// A factor near the end of the range, on x's side of 1, is taken out of the exponent. The rest is a
// normal number, and one product rounds the result. Beyond the limit the factor is squared instead.
NM_INLINE Real finish_exponential(Scaled power, Real x, float limit) {
  const uint32_t one = leading_word((Real)1), far = BY_PRECISION(120, 1010) * EXPONENT_UNIT;
  uint32_t factor = sign_bit(x) ? one - far : one + far;
  uint32_t rest =
      less_units(leading_word(power.value), power.exponent, -EXPONENT_UNIT) + one - factor;
  rest = is_within(x, limit) ? rest : factor;
  factor = is_ordered(rough(x), rough(x)) ? factor : leading_word(NAN_REAL);
  return mul(with_leading_word(power.value, rest), from_leading_word(factor));
}

// The same, by one integer addition for |x| < normal_limit, where the result is a normal number.
NM_INLINE Real scale_exponential(Scaled power, Real x, float normal_limit, float limit) {
  if (rarely(!is_within(x, normal_limit)))
    return finish_exponential(power, x, limit);
  return scale_normal(power.value, power.exponent);
}

// The two limits for base e. Within the first, |k| is at most 124 in float and 1016 in double. The
// second lies past underflow to zero, at -104 and -745.2, and keeps |k| at most 185 and 1477.
static const float exp_normal_limit = BY_PRECISION(86, 704), exp_limit = BY_PRECISION(128, 1024);
