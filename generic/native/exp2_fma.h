// 2^r for r in [0, 1], within 2^-13.4.
#pragma once

#include <nm.h>

NM_INLINE float exp2_of_fraction(float r) {
  static const float exp2_cubic_f32[] = {0x1p0f, 0x1.63e658p-1f, 0x1.d23796p-3f, 0x1.3baa94p-4f};
  return POLYNOMIAL(r, exp2_cubic_f32);
}
