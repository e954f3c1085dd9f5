// The guesses from which cbrt and rcbrt start: |x|^(-1/3) and its square, to about 16 bits, from
// the approximate log2 and exp2.
#pragma once

#include <nm.h>

// Whether the float guesses are right at zero, infinity and NaN too.
enum { GUESS_KNOWS_SPECIAL_VALUES = 1 };

NM_INLINE float approx_power(float x, float exponent) {
  return approx_exp2(mul(approx_log2(absolute(x)), exponent));
}

NM_INLINE float guess_rcbrt(float x) { return approx_power(x, -1.0f / 3); }
NM_INLINE float guess_rcbrt_squared(float x) { return approx_power(x, -2.0f / 3); }

// |x|^(-1/3) in 21 bits, so that its square is exact. A high word is a float with 3 more bits of
// exponent and another bias, so shifts convert both ways, more cheaply than conversions do.
NM_INLINE double short_rcbrt(double x) {
  const uint32_t bias_gap = (1023 - 127) << 20;
  float guess = guess_rcbrt(as_f32((high_word(x) - bias_gap) << 3));
  return from_words((bits_of(guess) >> 3) + bias_gap, 0);
}
