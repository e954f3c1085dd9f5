// A 16-bit result by way of float: the lanes of a pair, and when a float result settles the
// rounding.
#pragma once

#include <target.h>
#include <target/fence.h>

// A bfloat16 lane comes straight from the pair's bits, which saves an instruction.
NM_INLINE float low_lane(f16x2 x) { return to_f32(x.x); }
NM_INLINE float high_lane(f16x2 x) { return to_f32(x.y); }
NM_INLINE float low_lane(bf16x2 x) { return as_f32(bits_of(x) << 16); }
NM_INLINE float high_lane(bf16x2 x) { return as_f32(bits_of(x) & 0xffff0000); }

// bfloat16's subnormals are float's, which the caller's mode may flush. Half's are not. For a pair
// the tests set the top bit of each lane, where a sum has carried into it.
enum : uint32_t { LANE_TOPS = 0x80008000 };

NM_INLINE uint32_t nonzero_lanes(bf16x2 x) { return (bits_of(x) & ~LANE_TOPS) + 0x7fff7fff; }
NM_INLINE uint32_t tiny_lanes(bf16x2 x) { return ~((bits_of(x) & ~LANE_TOPS) + 0x7f807f80); }

NM_INLINE bool may_be_flushed(bf16 x) { return is_tiny(x) && magnitude_bits(x) != 0; }
NM_INLINE bool may_be_flushed(bf16x2 x) { return tiny_lanes(x) & nonzero_lanes(x) & LANE_TOPS; }

// Whether flushing may have spoilt a result. A zero may be a flushed subnormal, but not as the
// result of a function whose only argument, x, is zero.
NM_INLINE bool result_may_be_flushed(bf16 result) { return is_tiny(result); }
NM_INLINE bool result_may_be_flushed(bf16x2 result) { return tiny_lanes(result) & LANE_TOPS; }
NM_INLINE bool result_may_be_flushed(bf16 result, bf16 x) {
  return (is_tiny(x) || is_tiny(result)) && magnitude_bits(x) != 0;
}
NM_INLINE bool result_may_be_flushed(bf16x2 result, bf16x2 x) {
  return (tiny_lanes(x) | tiny_lanes(result)) & nonzero_lanes(x) & LANE_TOPS;
}

// A closer look at a float result in doubt: a zero is true unless the caller's mode flushes, which
// shows in a product on some targets and in a comparison on others.
NM_INLINE bool is_doubtful(float result) {
  bool flushes = bits_of(mul(fence(0x1p-126f), 0.5f)) == 0 || fence(0x1p-149f) == 0.0f;
  return is_tiny(result) && (magnitude_bits(result) != 0 || flushes);
}

// The ends of an interval that holds the exact result, for an error of less than `ulps` whole
// places. Where both round to the same 16-bit number, so does the exact result. Infinity stays.
NM_INLINE float inner_end(float x, int ulps) { return mul(x, 1.0f - (float)ulps * 0x1p-23f); }
NM_INLINE float outer_end(float x, int ulps) { return mul(x, 1.0f + (float)ulps * 0x1p-23f); }

NM_INLINE bool ends_agree(f16x2 ends) { return bits_of(ends.x) == bits_of(ends.y); }
NM_INLINE bool ends_agree(bf16x2 ends) { return bits_of(ends) >> 16 == (bits_of(ends) & 0xffff); }
