// When a float result settles a 16-bit one.
#pragma once

#include <target.h>

// bfloat16's subnormals are float's, which the caller's mode may flush. Half's are not.
NM_INLINE bool may_be_flushed(f16 x [[maybe_unused]]) { return false; }
NM_INLINE bool may_be_flushed(bf16 x) { return is_tiny(x) && magnitude_bits(x) != 0; }
NM_INLINE bool survives_flushing_to_f16(float x [[maybe_unused]]) { return true; }
NM_INLINE bool survives_flushing_to_bf16(float x) { return !is_tiny(x); }

// No float function errs by this many units in the last place.
enum { FLOAT_ERROR_MARGIN = 8 };

NM_INLINE bool far_from_midpoint(uint32_t bits, int dropped_bits) {
  uint32_t midpoint = 1u << (dropped_bits - 1);
  return ((bits + midpoint + FLOAT_ERROR_MARGIN) & (2 * midpoint - 1)) >= 2 * FLOAT_ERROR_MARGIN;
}

// Whether every number within the margin of x rounds to the same 16-bit number.
NM_INLINE bool rounds_surely_to_f16(float x) {
  // The addition gives a subnormal half the last place of the smallest normal one.
  float aligned = magnitude_bits(x) < bits_of(0x1p-14f) ? add(absolute(x), 0x1p-14f) : x;
  return far_from_midpoint(bits_of(aligned), 13);
}
NM_INLINE bool rounds_surely_to_bf16(float x) {
  return survives_flushing_to_bf16(x) && far_from_midpoint(bits_of(x), 16);
}
