// The ends of an exponential's range.
#pragma once

#include <exp/core.h>

// |x| < limit, which NaN is not. The limit's low word must be zero.
NM_INLINE bool is_within(double x, double limit) {
  return (high_word(x) & 0x7fffffff) < high_word(limit);
}

// base^x from its scaled form, which need only be right for |x| < limit. Beyond, the result is zero
// or infinite.
NM_INLINE float finish_exponential(ScaledFloat power, float x, float limit) {
  if (magnitude_bits(x) < bits_of(limit))
    return scale_gradually(power.value, power.exponent);
  return sign_bit(x) && !is_nan(x) ? 0.0f : mul(x, 0x1p127f);
}
NM_INLINE double finish_exponential(ScaledDouble power, double x, double limit) {
  if (is_within(x, limit))
    return scale_gradually(power.value, power.exponent);
  return sign_bit(x) && !is_nan(x) ? 0.0 : mul(x, 0x1p1023);
}
