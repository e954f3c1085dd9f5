// The steps of a logarithm, for every function that needs one: x = 2^n (1 + f), and a polynomial
// for ln(1 + f). In double, and in two words, that is 2 atanh s with s = f / (2 + f).
#pragma once

#include <core/constants.h>
#include <core/extended.h>
#include <core/polynomial.h>

// 2^exponent * mantissa, with the mantissa between sqrt(1/2) and sqrt(2).
typedef struct {
  float mantissa, exponent;
} SplitFloat;

typedef struct {
  double mantissa, exponent;
} SplitDouble;

// x must be positive, normal and finite, as for everything in this file.
NM_INLINE SplitFloat split_near_one(float x) {
  int n = (int32_t)(bits_of(x) - bits_of(0.70710678f)) >> 23;
  return (SplitFloat){as_f32(bits_of(x) - ((uint32_t)n << 23)), (float)n};
}
NM_INLINE SplitDouble split_near_one(double x) {
  int n = (int32_t)(high_word(x) - high_word(0.70710678)) >> 20;
  return (SplitDouble){from_words(high_word(x) - ((uint32_t)n << 20), low_word(x)), (double)n};
}

// a / b within 2 roundings, for b near 1.
NM_INLINE double quotient_near_one(double a, double b) {
  double inverse = approx_recip(b);
  double error = fma(-b, inverse, 1.0);
  double quotient = mul(a, inverse);
  return fma(quotient, fma(error, error, error), quotient);
}

// ln(1 + f), for 1 + f between sqrt(1/2) and sqrt(2).
NM_INLINE float log1p_near_zero(float f) {
  static const float log_terms_f32[] = {-0x1.fffffap-2f, 0x1.5556f4p-2f,  -0x1.0004b4p-2f,
                                        0x1.98d2a8p-3f,  -0x1.5358e8p-3f, 0x1.31825ep-3f,
                                        -0x1.252096p-3f, 0x1.6618dep-4f};
  return fma(mul(POLYNOMIAL(f, log_terms_f32), f), f, f);
}
// Since 2 s = f - s f, the rounding errors of s reach only the second-order term.
NM_INLINE double log1p_near_zero(double f) {
  static const double log_terms_f64[] = {
      0x1.5555555555592p-1, 0x1.999999997ff1p-2, 0x1.24924941e248ap-2, 0x1.c71c5213382a7p-3,
      0x1.74663d367717cp-3, 0x1.39a1ep-3,        0x1.2f042p-3};
  double s = quotient_near_one(f, add(f, 2.0));
  double z = mul(s, s);
  return fma(s, fma(z, POLYNOMIAL(z, log_terms_f64), -f), f);
}

static const double ln2_f64 = 0x1.62e42fefa39efp-1;

NM_INLINE float log_of_split(SplitFloat x) {
  return fma(x.exponent, LN_2_F32, log1p_near_zero(sub(x.mantissa, 1.0f)));
}
NM_INLINE double log_of_split(SplitDouble x) {
  return fma(x.exponent, ln2_f64, log1p_near_zero(sub(x.mantissa, 1.0)));
}

// ln x within 1.4 ULP.
NM_INLINE float log_normal(float x) { return log_of_split(split_near_one(x)); }
NM_INLINE double log_normal(double x) { return log_of_split(split_near_one(x)); }

// (m - 1) / (m + 1) in two words. The remainder avoids m + 1, which is rounded.
NM_INLINE Float2 atanh_argument(float m) {
  float f = sub(m, 1.0f);
  float inverse = approx_recip(add(m, 1.0f));
  float s = mul(f, inverse);
  return (Float2){s, mul(fma(-s, f, fma(s, -2.0f, f)), inverse)};
}
NM_INLINE Double2 atanh_argument(double m) {
  double f = sub(m, 1.0);
  double sum = add(m, 1.0);
  double inverse = approx_recip(sum);
  inverse = fma(fma(-sum, inverse, 1.0), inverse, inverse);
  double s = mul(f, inverse);
  return (Double2){s, mul(fma(-s, f, fma(s, -2.0, f)), inverse)};
}

// atanh s = s + s^3 / 3 + ..., with the first two terms in two words. The higher terms are left in
// the low word, which so reaches 2^-12 of the high one.
NM_INLINE Float2 atanh_extended(Float2 s) {
  static const float third_f32 = 0x1.555556p-2f;
  static const float atanh_terms_f32[] = {-0x1.01fedep-26f, 0x1.999a7ap-3f, 0x1.2438f4p-3f,
                                          0x1.e2f2cep-4f};
  Float2 square = two_product(s.hi, s.hi);
  Float2 cube = mul(square, s.hi);
  float z = square.hi;
  float hi = fma(cube.hi, third_f32, s.hi);
  float lo = fma(cube.lo, third_f32, fma(cube.hi, third_f32, sub(s.hi, hi)));
  lo = add(lo, fma(fma(z, z, z), s.lo, s.lo));
  return (Float2){hi, fma(cube.hi, POLYNOMIAL(z, atanh_terms_f32), lo)};
}
NM_INLINE Double2 atanh_extended(Double2 s) {
  static const double third_f64 = 0x1.5555555555555p-2;
  static const double atanh_terms_f64[] = {
      -0x1.6f5f758b5f63dp-57, 0x1.9999999999dffp-3, 0x1.249249242b407p-3, 0x1.c71c7258fe398p-4,
      0x1.745cde3588383p-4,   0x1.3b20ab90cd0fap-4, 0x1.0f5cc9166be44p-4, 0x1.0f631p-4};
  Double2 square = two_product(s.hi, s.hi);
  Double2 cube = mul(square, s.hi);
  double z = square.hi;
  double hi = fma(cube.hi, third_f64, s.hi);
  double lo = fma(cube.lo, third_f64, fma(cube.hi, third_f64, sub(s.hi, hi)));
  // s.lo reaches 2^-39 of s, so the derivative 1 / (1 - z) needs 26 bits.
  double z2 = mul(z, z);
  double slope = fma(z, s.lo, s.lo);
  lo = add(lo, fma(fma(z2, z2, z2), slope, slope));
  return (Double2){hi, fma(cube.hi, POLYNOMIAL(z, atanh_terms_f64), lo)};
}

// The heads of ln 2 are short, so that their products with an exponent are exact.
NM_INLINE Float2 log_extended_of_split(SplitFloat x) {
  static const float ln2_short_f32 = 0x1.62e4p-1f;
  static const float ln2_rest_f32 = 0x1.7f7d1cp-20f;
  Float2 half = atanh_extended(atanh_argument(x.mantissa));
  float whole = mul(x.exponent, ln2_short_f32);
  float hi = fma(half.hi, 2.0f, whole);
  float lo = fma(half.lo, 2.0f, fma(half.hi, 2.0f, sub(whole, hi)));
  return fast_two_sum(hi, fma(x.exponent, ln2_rest_f32, lo));
}
NM_INLINE Double2 log_extended_of_split(SplitDouble x) {
  static const double ln2_short_f64 = 0x1.62e42fefa38p-1;
  static const double ln2_rest_f64 = 0x1.ef35793c7673p-45;
  Double2 half = atanh_extended(atanh_argument(x.mantissa));
  double whole = mul(x.exponent, ln2_short_f64);
  double hi = fma(half.hi, 2.0, whole);
  double lo = fma(half.lo, 2.0, fma(half.hi, 2.0, sub(whole, hi)));
  return fast_two_sum(hi, fma(x.exponent, ln2_rest_f64, lo));
}

// ln x as a normalised pair, with a relative error near 2^-34 in float and 2^-63 in double.
NM_INLINE Float2 log_extended(float x) { return log_extended_of_split(split_near_one(x)); }
NM_INLINE Double2 log_extended(double x) { return log_extended_of_split(split_near_one(x)); }
