#pragma once

#include <core/clamp_magnitude.h>

// sm_86 has the instruction too, but not in the oldest PTX version that names sm_86.
NM_INLINE f16x2 clamp_magnitude(f16x2 x, f16x2 limit) {
  if (SM_AT_LEAST(87))
    return as_f16x2(PTX(uint32_t, "r", "min.NaN.xorsign.abs.f16x2 %0, %1, %2;", "r"(bits_of(x)),
                        "r"(bits_of(limit))));
  return clamp_by_negative(x, limit);
}
