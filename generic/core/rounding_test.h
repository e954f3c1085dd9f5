// Whether a float result settles a 16-bit one. The generated 16-bit forms call this, and where the
// answer is no they compute again in double.
//
// There are two reasons for doubt. The float result may lie so near the midpoint of two 16-bit
// numbers that its own error could put it on the wrong side. And bfloat16's subnormals are float's,
// so the caller's flush-to-zero mode may have read an argument as zero, or written a result as
// zero. Half's subnormals are normal floats, and are safe.
#pragma once

#include <core/lanes.h>

typedef struct {
  // What the function table says. Only a result that must be correctly rounded, from a float form
  // that is not, needs the test of the midpoint. `float_ulps` is the float form's largest bound in
  // ULP; it may have bounds in other units too, and may hold only on a domain.
  bool tests_midpoint, float_has_other_units, float_has_domain;
  float float_ulps;

  // What has been seen so far.
  bool near_midpoint, subnormal_argument, near_subnormals;
  int result_count;
  float results[2];
} RoundingTest;

// The next whole number of places above the float form's bound. Where that bound is not in ULP
// alone, 7 is assumed; the check of every 16-bit input shows that it is enough.
NM_INLINE float relative_margin(const RoundingTest *test) {
  bool assumed = test->float_has_other_units && test->float_ulps < 7;
  return (float)((assumed ? 7 : (int)test->float_ulps) + 1) * 0x1p-23f;
}

// The ends of an interval that holds the exact result. Where both round to the same 16-bit number,
// so does the exact result. Infinity stays.
NM_INLINE float inner_end(const RoundingTest *test, float x) {
  return mul(x, 1.0f - relative_margin(test));
}
NM_INLINE float outer_end(const RoundingTest *test, float x) {
  return mul(x, 1.0f + relative_margin(test));
}

// Each of these rounds a float result, and notes whether the rounding is sure. A scalar's two ends
// share one packed conversion.
NM_INLINE f16 round_f16(RoundingTest *test, float x) {
  if (!test->tests_midpoint)
    return to_f16(x);
  f16x2 ends = to_f16x2(inner_end(test, x), outer_end(test, x));
  test->near_midpoint |= bits_of(ends.x) != bits_of(ends.y);
  return first(ends);
}

NM_INLINE bf16 round_bf16(RoundingTest *test, float x) {
  test->results[test->result_count++] = x;
  if (!test->tests_midpoint)
    return to_bf16(x);
  bf16x2 ends = to_bf16x2(inner_end(test, x), outer_end(test, x));
  test->near_midpoint |= bits_of(ends) >> 16 != (bits_of(ends) & 0xffff);
  return first(ends);
}

NM_INLINE f16x2 round_f16x2(RoundingTest *test, float low, float high) {
  if (!test->tests_midpoint)
    return to_f16x2(low, high);
  f16x2 inner = to_f16x2(inner_end(test, low), inner_end(test, high));
  f16x2 outer = to_f16x2(outer_end(test, low), outer_end(test, high));
  test->near_midpoint |= bits_of(inner) != bits_of(outer);
  return inner;
}

NM_INLINE bf16x2 round_bf16x2(RoundingTest *test, float low, float high) {
  test->results[test->result_count++] = low;
  test->results[test->result_count++] = high;
  if (!test->tests_midpoint)
    return to_bf16x2(low, high);
  bf16x2 inner = to_bf16x2(inner_end(test, low), inner_end(test, high));
  bf16x2 outer = to_bf16x2(outer_end(test, low), outer_end(test, high));
  test->near_midpoint |= bits_of(inner) != bits_of(outer);
  return inner;
}

// The quick look for flushing, at each bfloat16 argument and each rounded result. A result of zero
// may be a flushed subnormal, and the least normal number, 0x0080, may be a subnormal rounded up.
NM_INLINE void watch_argument(RoundingTest *test, bf16 x) {
  test->subnormal_argument |= is_subnormal(x);
  test->near_subnormals |= is_subnormal(x);
}
NM_INLINE void watch_argument(RoundingTest *test, bf16x2 x) {
  test->subnormal_argument |= is_subnormal(x);
  test->near_subnormals |= is_subnormal(x);
}
NM_INLINE void watch_result(RoundingTest *test, bf16 result) {
  test->near_subnormals |= magnitude_bits(result) <= 0x0080;
}
NM_INLINE void watch_result(RoundingTest *test, bf16x2 result) {
  test->near_subnormals |= (lanes_under(result, 0x0081) & LANE_TOPS) != 0;
}

// Both at once, for a function whose only argument is x. Its result at zero is never a flushed one,
// so that common case stays on the quick path.
NM_INLINE void watch_call(RoundingTest *test, bf16 x, bf16 result) {
  test->subnormal_argument |= is_subnormal(x);
  test->near_subnormals |= (is_tiny(x) || is_tiny(result)) && magnitude_bits(x) != 0;
}
NM_INLINE void watch_call(RoundingTest *test, bf16x2 x, bf16x2 result) {
  test->subnormal_argument |= is_subnormal(x);
  test->near_subnormals |=
      ((tiny_lanes(x) | tiny_lanes(result)) & nonzero_lanes(x) & LANE_TOPS) != 0;
}

// The closer look at a float result: a zero is true unless the caller's mode flushes, which shows
// in a product on some targets and in a comparison on others.
NM_INLINE bool is_doubtful(float result) {
  bool flushes = bits_of(mul(fence(0x1p-126f), 0.5f)) == 0 || fence(0x1p-149f) == 0.0f;
  return is_tiny(result) && (magnitude_bits(result) != 0 || flushes);
}

// Whether the float result may not be used. Joined by `|`, the quick tests cost one branch.
NM_INLINE bool needs_double(const RoundingTest *test) {
  if (!rarely((int)test->near_midpoint | (int)test->near_subnormals))
    return false;
  // Outside a float form's domain a zero may come from an overflow, so there is no closer look.
  if (test->float_has_domain)
    return true;
  bool doubtful = (int)test->near_midpoint | (int)test->subnormal_argument;
#pragma clang loop unroll(full)
  for (int i = 0; i < test->result_count; i++)
    doubtful |= is_doubtful(test->results[i]);
  return doubtful;
}
