// The ends of an exponential's range.
#pragma once

#include <exp/core.h>

// |x| < limit, which NaN is not. A double is compared as a float, which the reduction has at hand.
NM_INLINE bool is_within(float x, float limit) { return absolute(x) < limit; }
NM_INLINE bool is_within(double x, float limit) { return is_within(to_f32(x), limit); }

// base^x from its scaled form, which need only be right for |x| < limit. Beyond, the result is zero
// or infinite.
NM_INLINE float finish_exponential(ScaledFloat power, float x, float limit) {
  if (is_within(x, limit))
    return scale_gradually(power.value, power.exponent);
  return sign_bit(x) && !is_nan(x) ? 0.0f : mul(x, 0x1p127f);
}
NM_INLINE double finish_exponential(ScaledDouble power, double x, float limit) {
  if (is_within(x, limit))
    return scale_gradually(power.value, power.exponent);
  return sign_bit(x) && !is_nan(x) ? 0.0 : mul(x, 0x1p1023);
}
