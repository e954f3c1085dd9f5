// 2^r for r in [0, 1], within 2^-13.4.
#pragma once

#include <nm.h>

NM_INLINE float exp2_of_fraction(float r) {
  static const float exp2_cubic_f32[] = {errorf};
  return POLYNOMIAL(r, exp2_cubic_f32);
}
