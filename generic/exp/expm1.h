// e^x - 1 = 2^k (e^r - 1) + (2^k - 1), where x = k ln 2 + r.
#pragma once

#include <exp/core.h>

// k + INTEGER_SHIFT_F32, for which e^r lies between 3/4 and 3/2: the terms then cancel one bit at
// most.
NM_INLINE float expm1_shifted_exponent(float x) {
  static const float expm1_centre_f32 = 0x1.e27076p-5f;
  return fma(sub(x, expm1_centre_f32), LOG2_E_F32, INTEGER_SHIFT_F32);
}

// The value is e^r - 1. Adding zero to the inner product keeps the sign of r = -0.
NM_INLINE ScaledFloat expm1_parts(float x) {
  static NM_BANKED const float expm1_terms_f32[] = {
      0x1p-1f, 0x1.55555ap-3f, 0x1.555524p-5f, 0x1.11060cp-7f, 0x1.6ce23p-10f, 0x1.b74b44p-13f};
  ReducedFloat reduced = subtract_ln2_multiple(x, expm1_shifted_exponent(x));
  float r = reduced.rest;
  return (ScaledFloat){fma(fma(r, POLYNOMIAL(r, expm1_terms_f32), 0.0f), r, r), reduced.exponent};
}
NM_INLINE ScaledDouble expm1_parts(double x) {
  static NM_BANKED const double expm1_terms_f64[] = {0x1p-1,
                                                     0x1.5555555555554p-3,
                                                     0x1.55555555555d1p-5,
                                                     0x1.1111111111a5bp-7,
                                                     0x1.6c16c16bc4b7ep-10,
                                                     0x1.a01a019c36e6bp-13,
                                                     0x1.a01a03f68ce62p-16,
                                                     0x1.71de3bee0e2a6p-19,
                                                     0x1.27ddcf2ac4d4ap-22,
                                                     0x1.aebf9e4c7a74ep-26,
                                                     0x1.2eeaec7126ca4p-29};
  ReducedDouble reduced = subtract_ln2_multiple(x, expm1_shifted_exponent(to_f32(x)));
  double r = reduced.rest;
  return (ScaledDouble){fma(fma(r, POLYNOMIAL(r, expm1_terms_f64), 0.0), r, r), reduced.exponent};
}

// e^x - 1 from its parts, for |x| < 86 in float and 704 in double.
NM_INLINE float join_expm1(ScaledFloat parts) {
  float scale = power_of_two_f32(parts.exponent);
  return fma(scale, parts.value, -sub(1.0f, scale));
}
NM_INLINE double join_expm1(ScaledDouble parts) {
  double scale = power_of_two_f64(parts.exponent);
  return fma(scale, parts.value, -sub(1.0, scale));
}
