// e^x - 1 = 2^k (e^r - 1) + (2^k - 1), where x = k ln 2 + r.
#pragma once

#include <exp/core.h>

// e^r lies between 3/4 and 3/2, so that the two terms cancel at most one bit. The value is e^r - 1.
NM_INLINE ScaledFloat expm1_parts(float x) {
  static const float expm1_terms_f32[] = {0x1p-1f,        0x1.55555ap-3f, 0x1.555524p-5f,
                                          0x1.11060cp-7f, 0x1.6ce23p-10f, 0x1.b74b44p-13f};
  static const float expm1_centre_f32 = 0x1.e27076p-5f;
  ReducedFloat reduced =
      subtract_ln2_multiple(x, fma(sub(x, expm1_centre_f32), LOG2_E_F32, INTEGER_SHIFT_F32));
  float r = reduced.rest;
  return (ScaledFloat){fma(mul(r, r), POLYNOMIAL(r, expm1_terms_f32), r), reduced.exponent};
}
NM_INLINE ScaledDouble expm1_parts(double x) {
  static const double expm1_terms_f64[] = {0x1p-1,
                                           0x1.5555555555554p-3,
                                           0x1.55555555555d1p-5,
                                           0x1.1111111111a5bp-7,
                                           0x1.6c16c16bc4b8p-10,
                                           0x1.a01a019c36fabp-13,
                                           0x1.a01a03f68b589p-16,
                                           0x1.71de3bed8a23bp-19,
                                           0x1.27ddcf32fa779p-22,
                                           0x1.aebfap-26,
                                           0x1.2eeadp-29};
  static const double expm1_centre_f64 = 0x1.e2707p-5;
  static const double expm1_log2_e_f64 = 0x1.71547p0;
  ReducedDouble reduced =
      subtract_ln2_multiple(x, fma(sub(x, expm1_centre_f64), expm1_log2_e_f64, INTEGER_SHIFT_F64));
  double r = reduced.rest;
  return (ScaledDouble){fma(mul(r, r), POLYNOMIAL(r, expm1_terms_f64), r), reduced.exponent};
}

// e^x - 1 from its parts, for |x| < 86 in float and 704 in double. A zero loses its sign.
NM_INLINE float join_expm1(ScaledFloat parts) {
  float scale = power_of_two_f32(parts.exponent);
  return fma(scale, parts.value, sub(scale, 1.0f));
}
NM_INLINE double join_expm1(ScaledDouble parts) {
  double scale = power_of_two_f64(parts.exponent);
  return fma(scale, parts.value, sub(scale, 1.0));
}
