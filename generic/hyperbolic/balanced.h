// What keeps the exponentials of sinh and cosh in range.
#pragma once

#include <core/range.h>
#include <exp/core.h>

// Past this k, 2^-k no longer counts beside 2^k. The rest of k goes into a last product, which
// overflows when the result does.
enum { LARGEST_BALANCED_EXPONENT = 40 };

NM_INLINE int balanced(int k) {
  return k < LARGEST_BALANCED_EXPONENT ? k : LARGEST_BALANCED_EXPONENT;
}

// |x|, or a number that overflows just the same. NaN is kept.
NM_INLINE float bounded_size(float x) { return magnitude_up_to(x, 90.0f); }
NM_INLINE double bounded_size(double x) {
  return from_words(absolute(x) > 711.0 ? high_word(711.0) : magnitude_word(x), low_word(x));
}
