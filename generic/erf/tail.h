// The tails of the Gaussian, in one path from zero to underflow: erfc a = e^(-a^2) / D(a), where
// D(a) = 1 + a (sqrt(pi) + P(a) / Q(a)). The ratio is a small part of D for every a, so its
// rounding errors count for little.
#pragma once

#include <core/quotient.h>
#include <core/range.h>
#include <exp/core.h>

// e^(-a b) / divisor. The caller's divisor is 2^TAIL_BIAS too large, which the exponent makes good,
// so that 2^exponent is a normal number even where the tail is not.
enum { TAIL_BIAS_F32 = 32, TAIL_BIAS_F64 = 64 };

NM_INLINE ScaledFloat gaussian_over(float a, float b, float divisor) {
  ScaledFloat gaussian = exp_scaled(two_product(-a, b));
  return (ScaledFloat){close_quotient(gaussian.value, divisor), gaussian.exponent + TAIL_BIAS_F32};
}
NM_INLINE ScaledDouble gaussian_over(double a, double b, double divisor) {
  ScaledDouble gaussian = exp_scaled(two_product(-a, b));
  return (ScaledDouble){close_quotient(gaussian.value, divisor), gaussian.exponent + TAIL_BIAS_F64};
}

NM_INLINE float tail_value(ScaledFloat tail) {
  return mul(tail.value, power_of_two_f32(tail.exponent));
}
NM_INLINE double tail_value(ScaledDouble tail) {
  return mul(tail.value, power_of_two_f64(tail.exponent));
}

// erfc |x|.
NM_INLINE ScaledFloat erfc_tail(float x) {
  static const float erfc_slope_f32 = 0x1.c5bf8ap32f;
  static const float erfc_f32_numerator[] = {-0x1.49c408p31f, -0x1.1dbc9cp31f, -0x1.c670fep29f,
                                             -0x1.3ae534p27f};
  static const float erfc_f32_denominator[] = {0x1p0f, 0x1.4a6ac4p0f, 0x1.92ea54p-1f,
                                               0x1.05f226p-2f, 0x1.3aef86p-5f};
  float a = magnitude_up_to(x, 10.125f);
  return gaussian_over(a, a, fma(a, RATIO_PLUS(a, erfc_f32, erfc_slope_f32), 0x1p32f));
}
NM_INLINE ScaledDouble erfc_tail(double x) {
  static const double erfc_slope_f64 = 0x1.c5bf891b4ef6bp64;
  static NM_BANKED const double erfc_f64_numerator[] = {
      -0x1.49c4282e4a8a7p63, -0x1.27d287ea15d8fp64, -0x1.07076ff067eep64,
      -0x1.27762a0b109e3p63, -0x1.c603bc19333d3p61, -0x1.e6f2849faa112p59,
      -0x1.6490ed6def6a5p57, -0x1.484180cfba0d8p54, -0x1.278dce29ff25bp50};
  static NM_BANKED const double erfc_f64_denominator[] = {0x1p0,
                                                          0x1.1bf389882c99ep1,
                                                          0x1.372d85a773bf8p1,
                                                          0x1.b13cac53ac352p0,
                                                          0x1.a24ed4f60bf1fp-1,
                                                          0x1.2163a569f2d14p-2,
                                                          0x1.1ef267f3add7fp-4,
                                                          0x1.8abe46bc0d3ecp-7,
                                                          0x1.58a05949d4b52p-10,
                                                          0x1.278dce29a4da9p-14};
  double a = magnitude_up_to(x, 27.25);
  return gaussian_over(a, a, fma(a, RATIO_PLUS(a, erfc_f64, erfc_slope_f64), 0x1p64));
}

// normcdf(-|x|). It has a fit of its own, since the tail would magnify the rounding of x / sqrt 2.
// At the limit of |x|, even the product with that limit rounds to zero.
#define NORMAL_TAIL_LIMIT_F32 14.5f
#define NORMAL_TAIL_LIMIT_F64 38.75

NM_INLINE ScaledFloat normal_tail(float x) {
  static const float normal_slope_f32 = 0x1.40d932p33f;
  static const float normal_f32_numerator[] = {-0x1.d25bfp31f, -0x1.1dfbc8p31f, -0x1.41d28ep29f,
                                               -0x1.3bae8ap26f};
  static const float normal_f32_denominator[] = {0x1p0f, 0x1.d38d1p-1f, 0x1.93583ep-2f,
                                                 0x1.730e8ap-4f, 0x1.3bb8cep-7f};
  float a = magnitude_up_to(x, NORMAL_TAIL_LIMIT_F32);
  return gaussian_over(a, mul(a, 0.5f),
                       fma(a, RATIO_PLUS(a, normal_f32, normal_slope_f32), 0x1p33f));
}
NM_INLINE ScaledDouble normal_tail(double x) {
  static const double normal_slope_f64 = 0x1.40d931ff62706p65;
  static NM_BANKED const double normal_f64_numerator[] = {
      -0x1.d25c21830306bp63, -0x1.27deebb73be33p64, -0x1.7417a10dd0a5bp63,
      -0x1.27978296cddcep62, -0x1.41393695e8b69p60, -0x1.e74db280ea31fp57,
      -0x1.f8b66e8561dep54,  -0x1.489ca2c8089afp51, -0x1.a28677d3dda4ep46};
  static NM_BANKED const double normal_f64_denominator[] = {0x1p0,
                                                            0x1.919ef5cfd726dp0,
                                                            0x1.37417d292a526p0,
                                                            0x1.32752071f4d81p-1,
                                                            0x1.a2833938d855dp-3,
                                                            0x1.9982e30e54035p-5,
                                                            0x1.1f2a28b964c0ap-7,
                                                            0x1.1761963a5b35bp-10,
                                                            0x1.5900fc26eaa74p-14,
                                                            0x1.a28677d35fec2p-19};
  double a = magnitude_up_to(x, NORMAL_TAIL_LIMIT_F64);
  return gaussian_over(a, mul(a, 0.5), fma(a, RATIO_PLUS(a, normal_f64, normal_slope_f64), 0x1p65));
}
