// Tests that part zero, infinity and NaN from the other numbers, which are called regular. Taking
// one from the bits wraps a zero round, so each is one comparison.
#pragma once

#include <target.h>

NM_INLINE bool is_regular(float x) { return magnitude_bits(x) - 1 < bits_of(INFINITY_F32) - 1; }
NM_INLINE bool is_regular(double x) { return magnitude_bits(x) - 1 < bits_of(INFINITY_F64) - 1; }

NM_INLINE bool is_positive_regular(float x) { return bits_of(x) - 1 < bits_of(INFINITY_F32) - 1; }
NM_INLINE bool is_positive_regular(double x) { return bits_of(x) - 1 < bits_of(INFINITY_F64) - 1; }
