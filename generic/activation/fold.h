// The argument of an activation's tail.
#pragma once

#include <core/range.h>

// -|x|, or -limit if that is more. A NaN stays, and so does a subnormal in any mode.
NM_INLINE float folded(float x, float limit) { return negate(magnitude_up_to(x, limit)); }
