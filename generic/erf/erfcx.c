// erfcx a = 1 / D(a) with D(a) = 1 + a (sqrt(pi) + P(a) / Q(a)), as in tail.h but for every a >= 0,
// and erfcx(-a) = 2 e^(a^2) - erfcx a. Both terms are always computed.
//
// The fit is of D / 16, so that it does not overflow and its reciprocal is a normal number.
#include <core/quotient.h>
#include <exp/core.h>
#include <nm.h>

// |x|, or about `limit` if that is less or x is NaN.
NM_INLINE double clamped_magnitude(double x, double limit) {
  uint32_t high = magnitude_word(x);
  return from_words(high < high_word(limit) ? high : high_word(limit), low_word(x));
}

// `maximum` drops the NaN that an infinite argument makes of the error; a NaN argument stays in
// the divisor.
NM_INLINE float sixteen_erfcx(float a) {
  static const float erfcx_slope_f32 = 0x1.c5bf8ap-4f;
  static const float erfcx_f32_numerator[] = {-0x1.49c3dp-5f, -0x1.2f4bbap-5f, -0x1.f7912ap-7f,
                                              -0x1.73fcdep-9f};
  static const float erfcx_f32_denominator[] = {0x1p0f, 0x1.5809e2p0f, 0x1.b1a222p-1f,
                                                0x1.24f0cap-2f, 0x1.73fe9ap-5f};
  float bounded = minimum(a, 0x1p26f);
  float divisor = fma(a, RATIO_PLUS(bounded, erfcx_f32, erfcx_slope_f32), 0.0625f);
  float inverse = approx_recip(divisor);
  return fma(inverse, maximum(fma(-divisor, inverse, 1.0f), -1.0f), inverse);
}

NM_INLINE double sixteen_erfcx(double a) {
  static const double erfcx_slope_f64 = 0x1.c5bf891b4ef6bp-4;
  static NM_BANKED const double erfcx_f64_numerator[] = {
      -0x1.49c4282e4a7eap-5,  -0x1.4a2561f826f94p-4, -0x1.473faf14f165cp-4,  -0x1.9dfb8766237e1p-5,
      -0x1.6d24fe8ec7777p-6,  -0x1.d017609501102p-8, -0x1.a90b93f0670a5p-10, -0x1.0f827eb69089dp-12,
      -0x1.bab0897ec0c2ap-16, -0x1.64b7b43db944ep-20};
  static NM_BANKED const double erfcx_f64_denominator[] = {0x1p0,
                                                           0x1.3698d60871507p1,
                                                           0x1.74560c433f395p1,
                                                           0x1.1dc35bf632a06p1,
                                                           0x1.347c44f5aa77ep0,
                                                           0x1.e7a079cf8c368p-2,
                                                           0x1.1d96df7090905p-3,
                                                           0x1.ea90ffdac5913p-6,
                                                           0x1.291fd5db665a9p-8,
                                                           0x1.ce72a92f281cep-12,
                                                           0x1.64b7b43db94f7p-16};
  double bounded = clamped_magnitude(a, 0x1p56);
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
  double a = clamped_magnitude(x, 0x1.aa2p4);
  ScaledDouble growth = exp_scaled(two_product(a, a));
  double left = fma(scale_normal(growth.value, growth.exponent), 2.0, -right);
  return sign_bit(x) ? left : right;
}
