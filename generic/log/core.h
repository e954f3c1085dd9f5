// The steps of a logarithm, for every function that needs one: x = 2^n (1 + f), and a polynomial
// for ln(1 + f). In double, and in two words, that is 2 atanh s with s = f / (2 + f).
#pragma once

#include <core/constants.h>
#include <core/extended.h>
#include <core/polynomial.h>
#include <target/constant_bank.h>
#include <target/exponent_field.h>

// 2^exponent * mantissa, with the mantissa between sqrt(1/2) and sqrt(2).
typedef struct {
  float mantissa, exponent;
} SplitFloat;

typedef struct {
  double mantissa, exponent;
} SplitDouble;

// The logarithms in this file are right only for a positive, normal and finite x.
NM_INLINE SplitFloat split_near_one(float x) {
  int n = (int32_t)(bits_of(x) - bits_of(0.70710678f)) >> 23;
  return (SplitFloat){as_f32(less_units(bits_of(x), n, 1 << 23)), (float)n};
}
NM_INLINE SplitDouble split_near_one(double x) {
  int n = (int32_t)(high_word(x) - high_word(0.70710678)) >> 20;
  return (SplitDouble){from_words(less_units(high_word(x), n, 1 << 20), low_word(x)), (double)n};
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
  static NM_BANKED const float log_terms_f32[] = {-0x1.fffffap-2f, 0x1.5556f4p-2f,  -0x1.0004b4p-2f,
                                                  0x1.98d2a8p-3f,  -0x1.5358e8p-3f, 0x1.31825ep-3f,
                                                  -0x1.252096p-3f, 0x1.6618dep-4f};
  return fma(mul(POLYNOMIAL(f, log_terms_f32), f), f, f);
}
// Since 2 s = f - s f, the rounding errors of s reach only the second-order term.
NM_INLINE double log1p_near_zero(double f) {
  static NM_BANKED const double log_terms_f64[] = {
      0x1.5555555555592p-1, 0x1.999999997ff15p-2, 0x1.24924941e1efep-2, 0x1.c71c52138216dp-3,
      0x1.74663d27cea65p-3, 0x1.39a1e165cd8cdp-3, 0x1.2f0412c7d537fp-3};
  double s = quotient_near_one(f, add(f, 2.0));
  double z = mul(s, s);
  return fma(s, fma(z, POLYNOMIAL(z, log_terms_f64), -f), f);
}

static NM_BANKED const double ln2_f64 = 0x1.62e42fefa39efp-1;

NM_INLINE float log_of_split(SplitFloat x) {
  return fma(x.exponent, LN_2_F32, log1p_near_zero(sub(x.mantissa, 1.0f)));
}
NM_INLINE double log_of_split(SplitDouble x) {
  return fma(x.exponent, banked(&ln2_f64), log1p_near_zero(sub(x.mantissa, 1.0)));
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
  double s = quotient_near_one(f, sum);
  return (Double2){s, mul(fma(-s, f, fma(s, -2.0, f)), approx_recip(sum))};
}

// (ln x) / 2 = n (ln 2) / 2 + s + s^3 / 3 + ..., with the cubic term in two words. The higher terms
// are left in the low word, which so reaches 2^-12 of the high one.
NM_INLINE Float2 half_log_extended(SplitFloat x) {
  static const float half_ln2_tail_f32 = -0x1.05c61p-30f;
  static const float third_f32 = 0x1.555556p-2f;
  static NM_BANKED const float atanh_terms_f32[] = {-0x1.01fedep-26f, 0x1.999a7ap-3f,
                                                    0x1.2438f4p-3f, 0x1.e2f2cep-4f};
  Float2 s = atanh_argument(x.mantissa);
  Float2 z = two_product(s.hi, s.hi);
  Float2 cube = mul(z, s.hi);
  float small = fma(cube.lo, third_f32, fma(fma(z.hi, z.hi, z.hi), s.lo, s.lo));
  small = fma(cube.hi, POLYNOMIAL(z.hi, atanh_terms_f32), small);
  float hi = fma(x.exponent, LN_2_F32 / 2, fma(cube.hi, third_f32, s.hi));
  float dropped = fma(cube.hi, third_f32, add(fma(x.exponent, LN_2_F32 / 2, -hi), s.hi));
  return (Float2){hi, add(fma(x.exponent, half_ln2_tail_f32, dropped), small)};
}

// A power in double magnifies the error 8 times more, so the cube's whole factor has two words.
NM_INLINE Double2 half_log_extended(SplitDouble x) {
  static NM_BANKED const double half_ln2_f64 = 0x1.62e42fefa39efp-2;
  static const double half_ln2_tail_f64 = 0x1.abc9ep-57;
  static NM_BANKED const double third_f64 = 0x1.5555555555555p-2;
  static const double third_tail_f64 = 0x1.55555p-56;
  static NM_BANKED const double atanh_terms_f64[] = {
      0x1.9999999999996p-3, 0x1.2492492492f4cp-3, 0x1.c71c71c597677p-4, 0x1.745d1828e2e5cp-4,
      0x1.3b1364e903024p-4, 0x1.11206a727eac8p-4, 0x1.de3e2bd003d33p-5, 0x1.eabfddc94fbf7p-5};
  Double2 s = atanh_argument(x.mantissa);
  Double2 z = two_product(s.hi, s.hi);
  Double2 cube = mul(z, s.hi);
  double third = banked(&third_f64);
  double terms = POLYNOMIAL(z.hi, atanh_terms_f64);
  double factor = fma(z.hi, terms, third);
  double factor_lo = add(fma(z.hi, terms, sub(third, factor)), fma(z.lo, terms, third_tail_f64));
  double small = fma(cube.lo, factor, fma(fma(z.hi, z.hi, z.hi), s.lo, s.lo));
  small = fma(cube.hi, factor_lo, small);
  double hi = fma(x.exponent, banked(&half_ln2_f64), fma(cube.hi, factor, s.hi));
  double dropped = fma(cube.hi, factor, add(fma(x.exponent, banked(&half_ln2_f64), -hi), s.hi));
  return (Double2){hi, add(fma(x.exponent, half_ln2_tail_f64, dropped), small)};
}

NM_INLINE Float2 log_extended_of_split(SplitFloat x) {
  Float2 half = half_log_extended(x);
  float whole = add(half.hi, half.hi);
  float hi = fma(half.lo, 2.0f, whole);
  return (Float2){hi, fma(half.lo, 2.0f, sub(whole, hi))};
}
NM_INLINE Double2 log_extended_of_split(SplitDouble x) {
  Double2 half = half_log_extended(x);
  double whole = add(half.hi, half.hi);
  double hi = fma(half.lo, 2.0, whole);
  return (Double2){hi, fma(half.lo, 2.0, sub(whole, hi))};
}

// ln x as a normalised pair, with a relative error near 2^-34 in float and 2^-65 in double.
NM_INLINE Float2 log_extended(float x) { return log_extended_of_split(split_near_one(x)); }
NM_INLINE Double2 log_extended(double x) { return log_extended_of_split(split_near_one(x)); }
