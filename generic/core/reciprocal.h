// A reciprocal that is good enough to be a factor of a result.
#pragma once

#include <core/division.h>

// 1 / x within a hair of half an ULP, where both are normal numbers. Unlike close_quotient's, its
// remainder never underflows.
NM_INLINE float close_reciprocal(float x) {
  float seed = approx_recip(x);
  return fma(fma(negate(x), seed, 1.0f), seed, seed);
}
NM_INLINE double close_reciprocal(double x) { return reciprocal(x); }
