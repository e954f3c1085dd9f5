// In float the special-function unit supplies the special values, in place of comparisons and
// selections, which run at half the rate of arithmetic. Its errors never reach a result.
#pragma once

#include <pow/portable_ends.h>

// value * 2^exponent, as a normal number times a factor: 2^64, or 2^-64 for a negative t.
NM_INLINE float scale_in_two_steps(Scaled power, float t) {
  int minus_one_if_negative = (int32_t)bits_of(t) >> 31;
  uint32_t factor = less_units(bits_of(0x1p64f), minus_one_if_negative, -128U << 23);
  uint32_t rest =
      bits_of((float)scale_normal(power.value, power.exponent)) + bits_of(1.0f) - factor;
  return mul(as_f32(rest), as_f32(factor));
}

NM_INLINE float float_power_at_ends(float x, float y, float half_log, Scaled power) {
  // The approximate logarithm counts only where it is infinite or NaN.
  float t = mul(fma(approx_log2(absolute(x)), 0x1p-100f, half_log), y);
  // From the limit on, 2^(4 t) is zero or infinite, as e^(2 t) is. A NaN passes.
  return is_within(t, exp_limit / 2) ? scale_in_two_steps(power, t) : approx_exp2(mul(t, 4.0f));
}

NM_INLINE Real power_at_ends(Real x, Real y, Real half_log, Scaled power) {
  return BY_PRECISION(float_power_at_ends, portable_power_at_ends)(x, y, half_log, power);
}
