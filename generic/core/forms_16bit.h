// Macros that define the scalar and the packed form of a 16-bit function from float code,
// `in_float`, whose result rounds correctly for every argument of the type. Unlike the generated
// forms, these do not test the rounding as they run. Only a check of all 65,536 arguments shows
// that it is right; docs/half.md says how to repeat that after a change.
#pragma once

#include <nm.h>

#define ROUNDED_FORMS(type, name, in_float)                                                        \
  NM_PUBLIC type nm_##name##_##type(type x) { return to_##type(in_float(to_f32(x))); }             \
  NM_PUBLIC type##x2 nm_##name##_##type##x2(type##x2 x) {                                          \
    return to_##type##x2(in_float(low_lane(x)), in_float(high_lane(x)));                           \
  }

// For a half function whose rounded result stays the same beyond `limit`.
#define CLAMPED_F16_FORMS(name, in_float, limit)                                                   \
  NM_PUBLIC f16 nm_##name##_f16(f16 x) {                                                           \
    return to_f16(in_float(low_lane(clamp_magnitude(pair(x, x), both_f16(limit)))));               \
  }                                                                                                \
  NM_PUBLIC f16x2 nm_##name##_f16x2(f16x2 x) {                                                     \
    f16x2 clamped = clamp_magnitude(x, both_f16(limit));                                           \
    return to_f16x2(in_float(low_lane(clamped)), in_float(high_lane(clamped)));                    \
  }

// Sets the top bit of each lane whose magnitude is at least `size`, or NaN: adding 0x8000 less the
// size's bits carries into it just then. 0x10001 repeats a number in both lanes.
NM_INLINE uint32_t lanes_from(bf16x2 x, float size) {
  return (bits_of(x) & ~LANE_TOPS) + 0x10001 * (0x8000 - (magnitude_bits(size) >> 16));
}

// Whether a lane reaches `limit`, or is so small, under 2^-120, that the caller's flush-to-zero
// mode could touch a step. A positive limit is on the magnitude; a negative one leaves positive
// lanes alone.
NM_INLINE bool is_unusual(bf16x2 x, float limit) {
  uint32_t small = ~lanes_from(x, 0x1p-120f) & nonzero_lanes(x);
  uint32_t large = lanes_from(x, limit) & (sign_bit(limit) ? bits_of(x) : LANE_TOPS);
  return (small | large) & LANE_TOPS;
}

// For bfloat16 code that leaves an argument x to the double function where test(x, ...) holds.
#define TESTED_BF16_FORMS(name, in_float, test, ...)                                               \
  NM_RARE bf16 name##_in_double(bf16 x) { return to_bf16(nm_##name##_f64(to_f64(x))); }            \
  NM_RARE bf16x2 name##_in_double(bf16x2 x) {                                                      \
    return pair(name##_in_double(x.x), name##_in_double(x.y));                                     \
  }                                                                                                \
  NM_PUBLIC bf16 nm_##name##_bf16(bf16 x) {                                                        \
    if (rarely(test(as_bf16x2(bits_of(x)), __VA_ARGS__)))                                          \
      return name##_in_double(x);                                                                  \
    return to_bf16(in_float(to_f32(x)));                                                           \
  }                                                                                                \
  NM_PUBLIC bf16x2 nm_##name##_bf16x2(bf16x2 x) {                                                  \
    if (rarely(test(x, __VA_ARGS__)))                                                              \
      return name##_in_double(x);                                                                  \
    return to_bf16x2(in_float(low_lane(x)), in_float(high_lane(x)));                               \
  }

#define GUARDED_BF16_FORMS(name, in_float, limit)                                                  \
  TESTED_BF16_FORMS(name, in_float, is_unusual, limit)
