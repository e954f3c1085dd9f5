// log2 x from the hardware's, which is given the mantissa alone: the error is then 2^-22 absolute
// and one rounding, whatever the exponent.
#pragma once

#include <log/core.h>

// x must be positive, normal and finite.
NM_INLINE float log2_by_parts(float x) {
  SplitFloat split = split_near_one(x);
  return add(split.exponent, approx_log2(split.mantissa));
}
