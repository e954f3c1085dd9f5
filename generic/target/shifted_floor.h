// 2^23 + floor(x * scale) in float, and 2^52 + the same in double, for x >= 0 and a scale between
// 1/4 and 1/2. A product that is an integer may give the one below.
#pragma once

#include <core/bits.h>
#include <target/arithmetic.h>

// An x under 1 counts as 1, or the sum would stay below the power of two and keep its half.
NM_INLINE float shifted_floor(float x, float scale) {
  return fma(maximum(x, 1.0f), scale, 0x1p23f - 0.5f);
}
NM_INLINE double shifted_floor(double x, double scale) {
  return fma(maximum(x, 1.0), scale, 0x1p52 - 0.5);
}
