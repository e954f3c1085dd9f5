// Tests that part zero, infinity and NaN from the other numbers, which are called regular. Each is
// one comparison of the bits, where taking one from them wraps a zero round.
#pragma once

#include <target.h>

NM_INLINE bool is_regular(float x) { return magnitude_bits(x) - 1 < bits_of(INFINITY_F32) - 1; }
NM_INLINE bool is_regular(double x) { return magnitude_bits(x) - 1 < bits_of(INFINITY_F64) - 1; }

NM_INLINE bool is_positive_regular(float x) { return bits_of(x) - 1 < bits_of(INFINITY_F32) - 1; }
NM_INLINE bool is_positive_regular(double x) { return bits_of(x) - 1 < bits_of(INFINITY_F64) - 1; }

// Past the bits of -0 lie the negative numbers, and NaNs.
NM_INLINE bool is_below_zero(float x) { return bits_of(x) > bits_of(-0.0f); }
NM_INLINE bool is_below_zero(double x) { return bits_of(x) > bits_of(-0.0); }
