// erfcx a = 1 / D(a) with D(a) = 1 + a (sqrt(pi) + P(a) / Q(a)), as in tail.h but for every a >= 0,
// and erfcx(-a) = 2 e^(a^2) - erfcx a. Both terms are always computed.
//
// The fit is of D / 16, so that it does not overflow and its reciprocal is a normal number.
#include <erf/tail.h>
#include <nm.h>

// `maximum` drops the NaN that an infinite argument makes of the error; a NaN argument stays in
// the divisor.
NM_INLINE float sixteen_erfcx(float a) {
  static const float erfcx_slope_f32 = 0x1.c5bf8ap-4f;
  static const float erfcx_f32_numerator[] = {-0x1.49c42cp-5f, -0x1.757302p-5f, -0x1.90038ep-6f,
                                              -0x1.cd2ff6p-8f, -0x1.f3675cp-11f};
  static const float erfcx_f32_denominator[] = {0x1p0f,         0x1.8e8446p0f,  0x1.295fcep0f,
                                                0x1.01358ap-1f, 0x1.0241d8p-3f, 0x1.f36746p-7f};
  float bounded = minimum(a, 0x1p26f);
  float divisor = fma(a, RATIO_PLUS(bounded, erfcx_f32, erfcx_slope_f32), 0.0625f);
  float inverse = approx_recip(divisor);
  return fma(inverse, maximum(fma(-divisor, inverse, 1.0f), -1.0f), inverse);
}

NM_INLINE double sixteen_erfcx(double a) {
  static const double erfcx_slope_f64 = 0x1.c5bf891b4ef6bp-4;
  static NM_BANKED const double erfcx_f64_numerator[] = {
      -0x1.49c4282e4a7fcp-5,  -0x1.6349074f8ddc4p-4,  -0x1.7bb3715565ecdp-4, -0x1.04f57274483b1p-4,
      -0x1.face3e8c5451cp-6,  -0x1.69d5458f5f526p-7,  -0x1.804c08c52017dp-9, -0x1.2c37e1d86db3cp-11,
      -0x1.4b976eab640fap-14, -0x1.d743e292aed0dp-18, -0x1.4bf32462e111dp-22};
  static NM_BANKED const double erfcx_f64_denominator[] = {0x1p0,
                                                           0x1.4a1ce04ae23f9p1,
                                                           0x1.a5559de0a5cdp1,
                                                           0x1.5a6405a1e932cp1,
                                                           0x1.948a089b6d7b6p0,
                                                           0x1.5ef8208ada084p-1,
                                                           0x1.cd021c1cef71cp-3,
                                                           0x1.cabcb6b1d9b5bp-5,
                                                           0x1.53cff17ce3524p-7,
                                                           0x1.66b682e17d508p-10,
                                                           0x1.e9a6cf6f4c06ap-14,
                                                           0x1.4bf32462e1119p-18};
  double bounded = magnitude_up_to(a, 0x1p56);
  double divisor = fma(a, RATIO_PLUS(bounded, erfcx_f64, erfcx_slope_f64), 0.0625);
  double inverse = approx_recip(divisor);
  double error = fma(-divisor, inverse, 1.0);
  return high_word(a) == high_word(INFINITY_F64) ? inverse
                                                 : fma(inverse, fma(error, error, error), inverse);
}

// The limits lie just past overflow, where the exponent is still that of a normal number.
NM_PUBLIC float nm_erfcx_f32(float x) {
  float right = mul(sixteen_erfcx(absolute(x)), 0.0625f);
  float a = minimum(absolute(x), 9.39f);
  ScaledFloat growth = exp_scaled(two_product(a, a));
  float left = fma(scale_normal(growth.value, growth.exponent), 2.0f, -right);
  return sign_bit(x) ? left : right;
}

NM_PUBLIC double nm_erfcx_f64(double x) {
  double right = mul(sixteen_erfcx(absolute(x)), 0.0625);
  double a = magnitude_up_to(x, 0x1.aa2p4);
  ScaledDouble growth = exp_scaled(two_product(a, a));
  double left = fma(scale_normal(growth.value, growth.exponent), 2.0, -right);
  return sign_bit(x) ? left : right;
}
