// How a twin declines to fold: its value is then the result of an instruction that has no model.
#pragma once

#include <target/ptx.h>

NM_INLINE float not_folded(float x) { return PTX(float, "f", "mov.b32 %0, %1;", "f"(x)); }
NM_INLINE double not_folded(double x) { return PTX(double, "d", "mov.b64 %0, %1;", "d"(x)); }
