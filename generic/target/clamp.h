// at_least(x, low), for a negative bound, keeps a NaN. at_most(x, high), for a positive one,
// replaces it by the bound.
#pragma once

#include <core/clamp.h>

NM_INLINE float at_least(float x, float low) { return software_at_least(x, low); }
NM_INLINE f16x2 at_least(f16x2 x, f16x2 low) { return software_at_least(x, low); }
NM_INLINE bf16x2 at_least(bf16x2 x, bf16x2 low) { return software_at_least(x, low); }
NM_INLINE f16x2 at_most(f16x2 x, f16x2 high) { return software_at_most(x, high); }
NM_INLINE bf16x2 at_most(bf16x2 x, bf16x2 high) { return software_at_most(x, high); }
