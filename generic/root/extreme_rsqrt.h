// rsqrt of a double that is not moderate.
#pragma once

#include <core/regular.h>
#include <root/newton.h>

// 2^512, up or down, makes every positive finite number moderate, unless it is flushed.
NM_RARE double scaled_rsqrt(double x) {
  bool is_small = high_word(x) < high_word(1.0);
  double scaled = mul(x, is_small ? 0x1p512 : 0x1p-512);
  if (ARITHMETIC_MAY_FLUSH && is_tiny(scaled))
    return INFINITY_F64;
  return mul(moderate_rsqrt(scaled), is_small ? 0x1p256 : 0x1p-256);
}

// For the rest the approximation is exact. The product keeps it from reading a negative subnormal
// as -0.
NM_INLINE double extreme_rsqrt(double x) {
  return is_positive_regular(x) ? scaled_rsqrt(x) : approx_rsqrt(mul(x, 0x1p512));
}
