// Near zero, silu and the GELUs are x/2 plus a positive term too small for a double. Half of a
// bfloat16 subnormal may be a tie, which that term breaks; so the double result steps up by one.
#pragma once

#include <nm.h>

NM_INLINE bool is_halved(double x) { return absolute(x) < 0x1p-100 && absolute(x) > 0x1p-200; }
NM_INLINE double just_above_half(double x) { return fma(absolute(x), 0x1.1p-54, mul(x, 0.5)); }
