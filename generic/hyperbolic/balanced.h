// What keeps the exponentials of the hyperbolic functions in range.
#pragma once

#include <core/range.h>
#include <exp/core.h>

// sinh and cosh of k ln 2 are (2^k -+ 2^-k) / 2. From this k on, 2^-k is 2^-80 of 2^k or less, and
// no longer counts. The rest of k only scales the result.
enum { LARGEST_BALANCED_EXPONENT = 40 };

NM_INLINE int balanced(int k) {
  return k < LARGEST_BALANCED_EXPONENT ? k : LARGEST_BALANCED_EXPONENT;
}

// |x|, or a number that overflows just the same: sinh and cosh do from 89.42. NaN is kept.
NM_INLINE float bounded_size(float x) { return magnitude_up_to(x, 90.0f); }
