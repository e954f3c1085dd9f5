// Near zero, silu and the GELUs are x/2 + c x^2 with c > 0, and the second term is too small for a
// double to hold. That matters to the bfloat16 forms, which round the double result: half of a tiny
// bfloat16 may be a tie, which only that term breaks. So there the double result steps up by one.
#pragma once

#include <nm.h>

// Ties arise below 2^-125, where x/2 is a subnormal bfloat16, and the least argument is 2^-133. Any
// interval that holds these and lies below 2^-53 would do.
NM_INLINE bool is_halved(double x) { return absolute(x) < 0x1p-100 && absolute(x) > 0x1p-200; }

// 0x1.1p-54 |x| is between 0.53 and 1.07 of the last place of x/2, so the sum rounds to its
// neighbour.
NM_INLINE double just_above_half(double x) { return fma(absolute(x), 0x1.1p-54, mul(x, 0.5)); }
