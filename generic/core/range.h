// Whether a number is inside a range, and keeping it there.
#pragma once

#include <target.h>

// Whether low <= x < high, for positive limits, in one comparison. The low word of a double limit
// must be zero.
NM_INLINE bool is_between(float x, float low, float high) {
  return bits_of(x) - bits_of(low) < bits_of(high) - bits_of(low);
}
NM_INLINE bool is_between(double x, double low, double high) {
  return high_word(x) - high_word(low) < high_word(high) - high_word(low);
}

NM_INLINE int within(int n, int limit) { return n < -limit ? -limit : n > limit ? limit : n; }

// |x|, or about `limit` if that is less. Unlike `minimum`, it keeps a NaN.
NM_INLINE float magnitude_up_to(float x, float limit) {
  return absolute(x) > limit ? limit : absolute(x);
}
NM_INLINE double magnitude_up_to(double x, double limit) {
  return absolute(from_words(high_word(absolute(x) > limit ? limit : x), low_word(x)));
}
