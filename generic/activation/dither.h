// Correct rounding to a 16-bit type with no test at run time.
//
// A handful of a float formula's results lie so near a midpoint that their error carries them over.
// A dither of a few float ULP moves each result up or down, by a hash of the argument. A function's
// hash is one with which all of those few move the right way and no other crosses over, whichever
// results within their bounds the approximations give. tools/search/dither.c finds it.
#pragma once

#include <nm.h>

// A multiplicative hash: the top `width` bits of a product with `key`, as a signed number.
typedef struct {
  uint32_t key;
  int width;
} Hash;

NM_INLINE int hash_of(float x, Hash hash) {
  return (int32_t)(bits_of(x) * hash.key) >> (32 - hash.width);
}

// 1, moved by some ULP.
NM_INLINE float dither_by(int places) { return as_f32(bits_of(1.0f) + (uint32_t)places); }

NM_INLINE float dither_of(float x, Hash hash) { return dither_by(hash_of(x, hash)); }

// 1 / x. In the Newton step the dither costs nothing.
NM_INLINE float dithered_reciprocal(float x, float dither) {
  float inverse = approx_recip(x);
  return fma(fma(negate(x), inverse, dither), inverse, inverse);
}

// a / b, in the same way.
NM_INLINE float dithered_quotient(float a, float b, float dither) {
  float inverse = approx_recip(b), quotient = mul(a, inverse);
  return fma(fma(negate(b), inverse, dither), quotient, quotient);
}
