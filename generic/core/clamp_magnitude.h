// Each lane with its magnitude cut down to a positive limit, from the one-sided clamp. NaN stays.
#pragma once

#include <core/narrow.h>
#include <target/clamp.h>

NM_INLINE f16x2 clamp_by_negative(f16x2 x, f16x2 limit) {
  f16x2 negative = at_least(as_f16x2(bits_of(x) | LANE_TOPS), as_f16x2(bits_of(limit) | LANE_TOPS));
  return as_f16x2(bits_of(negative) & (bits_of(x) | ~LANE_TOPS));
}
