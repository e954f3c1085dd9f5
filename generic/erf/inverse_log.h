// The logarithm that the float inverses are polynomials of. A target whose own log2 is close enough
// replaces this file.
#pragma once

#include <log/split_log2.h>

NM_INLINE float log2_for_inverse(float y) { return log2_by_parts(y); }

// Whether y >= least. A target whose logarithm makes NaN of a negative y or NaN may admit those
// too.
NM_INLINE bool suits_log2_for_inverse(float y, float least) { return y >= least; }
