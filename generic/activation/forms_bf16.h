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
  NM_RARE bf16 name##_in_double(bf16 x) { return to_bf16(nm_##name##_f64(to_f64(x))); }            \
  NM_RARE bf16x2 name##_in_double(bf16x2 x) {                                                      \
    return pair(name##_in_double(x.x), name##_in_double(x.y));                                     \
  }                                                                                                \
  NM_PUBLIC bf16 nm_##name##_bf16(bf16 x) {                                                        \
    if (rarely(is_for_double(as_bf16x2(bits_of(x)), halves, limit)))                               \
      return name##_in_double(x);                                                                  \
    return to_bf16(name##_for_bf16(to_f32(x)));                                                    \
  }                                                                                                \
  NM_PUBLIC bf16x2 nm_##name##_bf16x2(bf16x2 x) {                                                  \
    if (rarely(is_for_double(x, halves, limit)))                                                   \
      return name##_in_double(x);                                                                  \
    return to_bf16x2(name##_for_bf16(low_lane(x)), name##_for_bf16(high_lane(x)));                 \
  }
