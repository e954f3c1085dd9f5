// Defines the scalar and packed bfloat16 forms of an activation, from its float code NAME_for_bf16.
#pragma once

#include <core/forms_16bit.h>
#include <core/rounding_test.h>

// The double function takes two kinds of argument. Where a function `halves` a tiny x, the result
// may be a tie (halving.h). And below `limit` the result nears the subnormals, which matters only
// while the arithmetic flushes them: just then a result of zero is doubtful.
NM_INLINE bool is_for_double(bf16x2 x, bool halves, float limit) {
  bool tiny = ~lanes_from(x, 0x1p-120f) & nonzero_lanes(x) & LANE_TOPS;
  bool flushed = ARITHMETIC_MAY_FLUSH && is_unusual(x, limit) && is_doubtful(0.0f);
  return (halves && tiny) || flushed;
}

#define BF16_FORMS(name, halves, limit)                                                            \
  TESTED_BF16_FORMS(name, name##_for_bf16, is_for_double, halves, limit)
