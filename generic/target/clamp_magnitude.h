// clamp_magnitude(x, limit): each lane with its magnitude cut down to a positive limit. NaN stays.
#pragma once

#include <core/clamp_magnitude.h>

NM_INLINE f16x2 clamp_magnitude(f16x2 x, f16x2 limit) { return clamp_by_negative(x, limit); }
