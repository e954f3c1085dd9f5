// The steps of an exponential, for every function that needs one: x = k ln 2 + r, a polynomial for
// e^r, and a scaling by 2^k that the caller may put off.
#pragma once

#include <core/constants.h>
#include <core/extended.h>
#include <core/integer_shift.h>
#include <core/polynomial.h>
#include <target/constant_bank.h>

// value * 2^exponent
typedef struct {
  float value;
  int exponent;
} ScaledFloat;

typedef struct {
  double value;
  int exponent;
} ScaledDouble;

// rest + exponent * ln 2
typedef struct {
  float rest;
  int exponent;
} ReducedFloat;

typedef struct {
  double rest;
  int exponent;
} ReducedDouble;

// x less k ln 2, where `shifted` is k + INTEGER_SHIFT_F32. The first product cancels exactly.
// Both parts of ln 2 are positive, so -0 stays -0.
NM_INLINE ReducedFloat subtract_ln2_multiple(float x, float shifted) {
  static const float ln2_head_f32 = 0x1.62e42ep-1f;
  static const float ln2_tail_f32 = 0x1.efa39ep-25f;
  float k = sub(shifted, INTEGER_SHIFT_F32);
  return (ReducedFloat){fma(k, -ln2_tail_f32, fma(k, -ln2_head_f32, x)), shifted_integer(shifted)};
}
NM_INLINE ReducedDouble subtract_ln2_multiple(double x, float shifted) {
  static NM_BANKED const double ln2_head_f64 = 0x1.62e42fefa39efp-1;
  static NM_BANKED const double ln2_tail_f64 = 0x1.abc9e3b39803fp-56;
  double k = shifted_integer_as_f64(shifted);
  return (ReducedDouble){fma(k, -banked(&ln2_tail_f64), fma(k, -banked(&ln2_head_f64), x)),
                         shifted_integer(shifted)};
}

// |rest| < 0.348, for |x| < 2000.
NM_INLINE ReducedFloat reduce_by_ln2(float x) {
  return subtract_ln2_multiple(x, fma(x, LOG2_E_F32, INTEGER_SHIFT_F32));
}
// Float is enough to choose k, and spares the double unit, which limits the speed.
NM_INLINE ReducedDouble reduce_by_ln2(double x) {
  return subtract_ln2_multiple(x, fma(to_f32(x), LOG2_E_F32, INTEGER_SHIFT_F32));
}

// (e^r - 1 - r) / r^2 for |r| < 0.348. It leaves 2^-27.9 of e^r in float, and 2^-57.5 in double.
NM_INLINE float exp_quadratic_part(float r) {
  static NM_BANKED const float exp_terms_f32[] = {0x1.fffffcp-2f, 0x1.55548ep-3f, 0x1.5558ap-5f,
                                                  0x1.123c5ep-7f, 0x1.6a6316p-10f};
  return POLYNOMIAL(r, exp_terms_f32);
}
NM_INLINE double exp_quadratic_part(double r) {
  static NM_BANKED const double exp_terms_f64[] = {
      0x1.000000000000ap-1,  0x1.55555555554f6p-3,  0x1.55555555505d6p-5,  0x1.11111111287bp-7,
      0x1.6c16c184c6689p-10, 0x1.a01a012783e6dp-13, 0x1.a0199851bc815p-16, 0x1.71df28fc9ddb8p-19,
      0x1.28af1b211f4b3p-22, 0x1.ad7dda9143fb8p-26};
  return POLYNOMIAL(r, exp_terms_f64);
}

NM_INLINE float exp_near_zero(float r) { return fma(fma(exp_quadratic_part(r), r, 1.0f), r, 1.0f); }
NM_INLINE double exp_near_zero(double r) { return fma(fma(exp_quadratic_part(r), r, 1.0), r, 1.0); }

// e^x for |x| < 2000, with a value between 0.7 and 1.42 that is good to about 1 ULP. NaN gives a
// NaN value and any exponent. The low word of a pair must be under 2^-10; it costs 0.25 ULP more.
NM_INLINE ScaledFloat exp_scaled(float x) {
  ReducedFloat reduced = reduce_by_ln2(x);
  return (ScaledFloat){exp_near_zero(reduced.rest), reduced.exponent};
}
NM_INLINE ScaledDouble exp_scaled(double x) {
  ReducedDouble reduced = reduce_by_ln2(x);
  return (ScaledDouble){exp_near_zero(reduced.rest), reduced.exponent};
}
NM_INLINE ScaledFloat exp_scaled(Float2 x) {
  ReducedFloat reduced = reduce_by_ln2(x.hi);
  return (ScaledFloat){exp_near_zero(add(reduced.rest, x.lo)), reduced.exponent};
}
NM_INLINE ScaledDouble exp_scaled(Double2 x) {
  ReducedDouble reduced = reduce_by_ln2(x.hi);
  return (ScaledDouble){exp_near_zero(add(reduced.rest, x.lo)), reduced.exponent};
}

// value * 2^exponent, where both the value and the result are normal numbers.
NM_INLINE float scale_normal(float value, int exponent) {
  return as_f32(bits_of(value) + ((uint32_t)exponent << 23));
}
NM_INLINE double scale_normal(double value, int exponent) {
  return from_words(high_word(value) + ((uint32_t)exponent << 20), low_word(value));
}

// value * 2^exponent, which may overflow or underflow, for |exponent| <= 252 in float and 2044 in
// double. It rounds once if half of the scaling leaves a normal number.
NM_INLINE float scale_gradually(float value, int exponent) {
  int half = exponent >> 1;
  return mul(mul(value, power_of_two_f32(half)), power_of_two_f32(exponent - half));
}
NM_INLINE double scale_gradually(double value, int exponent) {
  int half = exponent >> 1;
  return mul(mul(value, power_of_two_f64(half)), power_of_two_f64(exponent - half));
}
