// 16-bit numbers into pairs and floats and back, and tests of a pair's lanes.
#pragma once

#include <target.h>

// A bfloat16 lane comes straight from the pair's bits, which saves an instruction.
NM_INLINE float low_lane(f16x2 x) { return to_f32(x.x); }
NM_INLINE float high_lane(f16x2 x) { return to_f32(x.y); }
NM_INLINE float low_lane(bf16x2 x) { return as_f32(bits_of(x) << 16); }
NM_INLINE float high_lane(bf16x2 x) { return as_f32(bits_of(x) & 0xffff0000); }

NM_INLINE f16x2 both(f16 x) { return pair(x, x); }
NM_INLINE bf16x2 both(bf16 x) { return pair(x, x); }
NM_INLINE f16 first(f16x2 x) { return as_f16(bits_of(x)); }
NM_INLINE bf16 first(bf16x2 x) { return as_bf16(bits_of(x)); }

// A constant, rounded, in both lanes.
NM_INLINE f16x2 both_f16(float x) { return (f16x2)(f16)x; }
NM_INLINE bf16x2 both_bf16(float x) { return as_bf16x2(bf16_bits_nearest(x) * 0x10001); }

// For a float that is a bfloat16 number, or a quiet NaN.
NM_INLINE bf16 shorten(float x) { return as_bf16(bits_of(x) >> 16); }

// A test of both lanes at once answers in each lane's top bit; mask it with LANE_TOPS. Adding
// 0x8000 - n to a lane's magnitude carries into that bit just when the magnitude is at least n. The
// least normal bfloat16 is 0x0080.
NM_INLINE uint32_t nonzero_lanes(bf16x2 x) { return (bits_of(x) & ~LANE_TOPS) + 0x7fff7fff; }
NM_INLINE uint32_t lanes_under(bf16x2 x, uint32_t n) {
  return ~((bits_of(x) & ~LANE_TOPS) + (0x8000 - n) * 0x10001);
}
NM_INLINE uint32_t tiny_lanes(bf16x2 x) { return lanes_under(x, 0x0080); }

NM_INLINE bool is_subnormal(bf16 x) { return (uint16_t)(magnitude_bits(x) - 1) < 0x007f; }
NM_INLINE bool is_subnormal(bf16x2 x) { return tiny_lanes(x) & nonzero_lanes(x) & LANE_TOPS; }
