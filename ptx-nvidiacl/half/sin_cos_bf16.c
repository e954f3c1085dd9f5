// bfloat16 sine and cosine. Below 128, Hopper's sin.approx and cos.approx round correctly but for
// small arguments of the sine and one argument of each. PTX promises far less, so older GPUs and
// larger arguments take the portable method.
#include <half/forms.h>
#include <half/sin_cos_bf16.h>

enum : uint32_t {
  PAIR_OF_7_64THS = 0x3de03de0,
  PAIR_OF_33 = 0x42044204,
  PAIR_OF_66 = 0x42844284,
  PAIR_OF_128 = 0x43004300
};

// All ones in each lane where `|x| relation number` holds. Magnitudes are ordered as their bits
// are, so they may be compared as halves, whose absolute value is free.
#define LANES_WHERE(x, relation, numbers)                                                          \
  PTX(uint32_t, "r",                                                                               \
      "{ .reg .b32 size; abs.f16x2 size, %1; set." relation ".u32.f16x2 %0, size, %2; }",          \
      "r"(bits_of(x)), "r"(numbers))

NM_INLINE bool any_lane_is_large(bf16x2 x) {
  return PTX(uint32_t, "r",
             "{ .reg .b32 size; .reg .pred low, high; abs.f16x2 size, %1; setp.geu.f16x2 low|high, "
             "size, %2; "
             "or.pred low, low, high; selp.u32 %0, 1, 0, low; }",
             "r"(bits_of(x)), "r"(PAIR_OF_128));
}

NM_INLINE bf16x2 merge(uint32_t lanes, bf16x2 chosen, bf16x2 rest) {
  return as_bf16x2((bits_of(chosen) & lanes) | (bits_of(rest) & ~lanes));
}

// In integers: the rare functions stay in an older GPU's code, though nothing there calls them.
NM_INLINE uint32_t large_lanes(bf16x2 x) {
  return ((lanes_from(x, 128.0f) & LANE_TOPS) >> 15) * 0xffff;
}

// These keep the lanes that are done, so that the usual path does not wait for the branch.
NM_RARE bf16x2 with_large_sin(bf16x2 x, bf16x2 result) {
  return merge(large_lanes(x), portable_sin(x), result);
}
NM_RARE bf16x2 with_large_cos(bf16x2 x, bf16x2 result) {
  return merge(large_lanes(x), portable_cos(x), result);
}

// sin 66 and cos 33 both come out with the fraction 0x59 for 0x5a.
NM_INLINE bf16x2 patched(bf16x2 estimate, uint32_t lanes) {
  return as_bf16x2(bits_of(estimate) ^ (lanes & 0x00030003));
}

NM_INLINE bf16x2 finish_sin(bf16x2 x, bf16x2 estimate) {
  bf16x2 result = patched(estimate, LANES_WHERE(x, "eq", PAIR_OF_66));
  // Below 7/64, sin x rounds to x.
  result = merge(LANES_WHERE(x, "lt", PAIR_OF_7_64THS), x, result);
  return rarely(any_lane_is_large(x)) ? with_large_sin(x, result) : result;
}

NM_INLINE bf16x2 finish_cos(bf16x2 x, bf16x2 estimate) {
  bf16x2 result = patched(estimate, LANES_WHERE(x, "eq", PAIR_OF_33));
  return rarely(any_lane_is_large(x)) ? with_large_cos(x, result) : result;
}

NM_INLINE float approx_sin(float x) { return __nvvm_sin_approx_ftz_f(x); }
NM_INLINE float approx_cos(float x) { return __nvvm_cos_approx_ftz_f(x); }

NM_PUBLIC bf16 nm_sin_bf16(bf16 x) {
  if (SM_AT_LEAST(90))
    return as_bf16(
        bits_of(finish_sin(as_bf16x2(bits_of(x)), to_bf16x2(approx_sin(to_f32(x)), 0.0f))));
  return portable_sin(x);
}

NM_PUBLIC bf16 nm_cos_bf16(bf16 x) {
  if (SM_AT_LEAST(90))
    return as_bf16(
        bits_of(finish_cos(as_bf16x2(bits_of(x)), to_bf16x2(approx_cos(to_f32(x)), 0.0f))));
  return portable_cos(x);
}

NM_PUBLIC bf16x2 nm_sin_bf16x2(bf16x2 x) {
  if (SM_AT_LEAST(90))
    return finish_sin(x, to_bf16x2(approx_sin(low_lane(x)), approx_sin(high_lane(x))));
  return portable_sin(x);
}

NM_PUBLIC bf16x2 nm_cos_bf16x2(bf16x2 x) {
  if (SM_AT_LEAST(90))
    return finish_cos(x, to_bf16x2(approx_cos(low_lane(x)), approx_cos(high_lane(x))));
  return portable_cos(x);
}
