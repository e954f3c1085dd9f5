// Whether a number is inside a range, and keeping it there.
#pragma once

#include <core/double_size.h>
#include <core/real.h>

// Whether low <= x < high, for positive limits, in one comparison: below `low` the unsigned
// difference wraps round. The low word of a double limit must be zero.
NM_INLINE bool is_between(Real x, Real low, Real high) {
  return leading_word(x) - leading_word(low) < leading_word(high) - leading_word(low);
}

NM_INLINE bool is_positive_and_normal(Real x) {
  return is_between(x, BY_PRECISION(0x1p-126f, 0x1p-1022), INFINITY_REAL);
}

NM_INLINE int within(int n, int limit) { return n < -limit ? -limit : n > limit ? limit : n; }

// The upper clamp that goes with at_least. Unlike `minimum`, it keeps a NaN.
NM_INLINE float up_to(float x, float limit) { return negate(at_least(negate(x), -limit)); }

// |x|, or about `limit` if that is less. Unlike `minimum`, it keeps a NaN. The fence stops fast
// math from making a minimum of it, which flush-to-zero would let drop a subnormal. double_size.h
// has the double form.
NM_INLINE float magnitude_up_to(float x, float limit) {
  return absolute(x) > limit ? fence(limit) : absolute(x);
}
