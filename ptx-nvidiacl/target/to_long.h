// PTX's conversions saturate, and turn NaN into the least integer.
#pragma once

#include <target/ptx.h>

NM_INLINE long truncated_long(float x) { return PTX(long, "l", "cvt.rzi.s64.f32 %0, %1;", "f"(x)); }
NM_INLINE long truncated_long(double x) {
  return PTX(long, "l", "cvt.rzi.s64.f64 %0, %1;", "d"(x));
}
NM_INLINE long nearest_long(float x) { return PTX(long, "l", "cvt.rni.s64.f32 %0, %1;", "f"(x)); }
NM_INLINE long nearest_long(double x) { return PTX(long, "l", "cvt.rni.s64.f64 %0, %1;", "d"(x)); }
