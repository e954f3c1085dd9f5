// The guesses from which cbrt and rcbrt start, without a logarithm or an exponential.
//
// A number's bits are a rough log2 of it. A third of them, negated, gives y, which the offset of an
// eighth places so that t = |x| y^3 lies between 1.375 and 1.6303. Then |x|^(-1/3) = y t^(-1/3),
// and a cubic stands for that power of t, to 2^-20.
#pragma once

#include <nm.h>

enum { GUESS_KNOWS_SPECIAL_VALUES = 0 };

static const float rcbrt_of_rest_f32[] = {0x1.82d28p0f, -0x1.83605ep-1f, 0x1.273478p-2f,
                                          -0x1.6efe56p-5f};
static const double rcbrt_of_rest_f64[] = {0x1.82d28p0, -0x1.83605ep-1, 0x1.273478p-2,
                                           -0x1.6efe56p-5};

// A vector has no quick division of integers, so the third is taken in float.
NM_INLINE float guess_rcbrt(float x) {
  const float offset = (127 * 4.0f / 3 + 0.125f) * 0x1p23f;
  float y = as_f32((int32_t)fma((float)(int32_t)magnitude_bits(x), -1.0f / 3, offset));
  return mul(y, POLYNOMIAL(mul(mul(absolute(x), y), mul(y, y)), rcbrt_of_rest_f32));
}

NM_INLINE float guess_rcbrt_squared(float x) {
  float guess = guess_rcbrt(x);
  return mul(guess, guess);
}

// Cut to 21 bits, so that its square is exact. The high word times 2^32 / 3 is a third of the bits.
NM_INLINE double short_rcbrt(double x) {
  const uint64_t offset = bits_of(1.0) / 3 * 4 + (1ul << 52) / 8;
  double y = as_f64(offset - (magnitude_bits(x) >> 32) * (UINT32_MAX / 3));
  double guess = mul(y, POLYNOMIAL(mul(mul(absolute(x), y), mul(y, y)), rcbrt_of_rest_f64));
  return from_words(high_word(guess), 0);
}
