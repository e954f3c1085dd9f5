// The logarithm of a sum hi + lo, to one word's accuracy even where hi is close to 1.
#pragma once

#include <log/core.h>

// hi must be normal, and so must its inverse; lo must be a few of its last places at most.
NM_INLINE float log_of_sum(Float2 x) {
  SplitFloat split = split_near_one(x.hi);
  float scale = as_f32(bits_of(split.mantissa) - bits_of(x.hi) + bits_of(1.0f));
  return fma(split.exponent, LN_2_F32, log1p_near_zero(fma(x.lo, scale, fma(x.hi, scale, -1.0f))));
}
NM_INLINE double log_of_sum(Double2 x) {
  SplitDouble split = split_near_one(x.hi);
  double scale = from_words(high_word(split.mantissa) - high_word(x.hi) + high_word(1.0), 0);
  return fma(split.exponent, ln2_f64, log1p_near_zero(fma(x.lo, scale, fma(x.hi, scale, -1.0))));
}
