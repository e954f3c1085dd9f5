// psi(x), the derivative of ln Gamma. For a positive x, two forms are computed and one is chosen.
//   From 8 on: ln x - 1 / (2 x) less a series in 1 / x^2.
//   Below 8: (x - x0) F(x) / x, with the zero x0 in two words, so the error stays relative there.
//   F is a line plus a small ratio of polynomials.
// Negative arguments reflect: psi(x) = psi(1 - x) - pi cot(pi x).
#include <core/quotient.h>
#include <core/range.h>
#include <gamma/reflection.h>
#include <log/core.h>
#include <nm.h>

// Below these, psi(x) is -1 / x to a small part of an ULP.
#define NEAR_POLE_F32 0x1p-30f
#define NEAR_POLE_F64 0x1p-60

NM_INLINE float digamma_near_zero(float x) {
  static const float digamma_zero_f32 = 0x1.762d86p0f;
  static const float digamma_zero_tail_f32 = 0x1.ab5f2p-27f;
  static NM_BANKED const float digamma_factor_f32_numerator[] = {-0x1.06d39ep-3f, 0x1.9b2218p-2f,
                                                                 0x1.840f66p-2f,  0x1.5de73ap-6f,
                                                                 -0x1.cd0d6ap-7f, -0x1.92c0e4p-11f};
  static NM_BANKED const float digamma_factor_f32_denominator[] = {
      0x1p0f, 0x1.a5e592p0f, 0x1.803a68p-1f, 0x1.a9ec86p-4f, 0x1.a4da0ep-9f};
  Float2 distance = two_sum(x, -digamma_zero_f32);
  float line = fma(x, 0.25f, 0.8125f);
  float ratio = RATIO_PLUS(x, digamma_factor_f32, 0.0f);
  float tail = mul(sub(distance.lo, digamma_zero_tail_f32), add(line, ratio));
  return close_quotient(fma(distance.hi, line, fma(distance.hi, ratio, tail)), x);
}

NM_INLINE double digamma_near_zero(double x) {
  static const double digamma_zero_f64 = 0x1.762d86356be3fp0;
  static const double digamma_zero_tail_f64 = 0x1.b86a722197829p-54;
  static NM_BANKED const double digamma_factor_f64_numerator[] = {
      -0x1.06d39fbd4a7c9p-3,  0x1.429ea343a6aa4p-2,  0x1.44e5dbb370409p-1,  0x1.49a38ddd36fbcp-2,
      0x1.86c3152a4b22cp-5,   -0x1.6026df601d8dap-8, -0x1.0c993c82dff5dp-9, -0x1.6e16c2e1a893ap-13,
      -0x1.4fb3ce7796accp-18, -0x1.33fa04ad029bcp-25};
  static NM_BANKED const double digamma_factor_f64_denominator[] = {0x1p0,
                                                                    0x1.2929e339ad7a4p1,
                                                                    0x1.f9d944b35e393p0,
                                                                    0x1.9de9f1507d57p-1,
                                                                    0x1.60708452123ebp-3,
                                                                    0x1.381959f5125ebp-6,
                                                                    0x1.0d3ca922c3c09p-10,
                                                                    0x1.822ea929f0282p-16,
                                                                    0x1.374f0a7c2bb83p-23};
  Double2 distance = two_sum(x, -digamma_zero_f64);
  double line = fma(x, 0.25, 0.8125);
  double ratio = RATIO_PLUS(x, digamma_factor_f64, 0.0);
  double tail = mul(sub(distance.lo, digamma_zero_tail_f64), add(line, ratio));
  return close_quotient(fma(distance.hi, line, fma(distance.hi, ratio, tail)), x);
}

NM_INLINE float digamma_of_positive(float x) {
  static NM_BANKED const float digamma_series_f32[] = {-0x1.5554dcp-4f, 0x1.0e2c98p-7f};
  float inverse = approx_recip(x);
  float series = POLYNOMIAL(mul(inverse, inverse), digamma_series_f32);
  float above = fma(inverse, fma(inverse, series, -0.5f), log_normal(x));
  float below = digamma_near_zero(x);
  return x < 8.0f ? below : above;
}

NM_INLINE double digamma_of_positive(double x) {
  static NM_BANKED const double digamma_series_f64[] = {-0x1.555555555529dp-4, 0x1.1111110aec1f3p-7,
                                                        -0x1.04102df2f879ap-8, 0x1.11032fdb39579p-8,
                                                        -0x1.eb45cp-8,         0x1.19d02p-6};
  double inverse = quotient_plus(1.0, x, 0.0);
  double series = POLYNOMIAL(mul(inverse, inverse), digamma_series_f64);
  double above = fma(inverse, fma(inverse, series, -0.5), log_normal(x));
  double below = digamma_near_zero(x);
  return x < 8.0 ? below : above;
}

NM_RARE float digamma_of_unusual(float x) {
  // pi cot(pi r) = 1 / r - r (3.25 + ratio(r^2)), for |r| <= 1/2.
  static NM_BANKED const float cotangent_f32_numerator[] = {0x1.46998ep-5f, 0x1.0ef1fap1f,
                                                            -0x1.1d51b2p-1f};
  static NM_BANKED const float cotangent_f32_denominator[] = {0x1p0f, -0x1.337c56p0f,
                                                              0x1.9c5d58p-3f};
  if (magnitude_bits(x) < bits_of(NEAR_POLE_F32))
    return divide(-1.0f, x);
  if (has_no_gamma(x))
    return NAN_F32;
  if (is_infinite(x))
    return x;
  float r = less_nearest_integer(x);
  float regular =
      fma(r, RATIO_PLUS(mul(r, r), cotangent_f32, 3.25f), digamma_of_positive(sub(1.0f, x)));
  return sub(regular, close_quotient(1.0f, r));
}

NM_RARE double digamma_of_unusual(double x) {
  static NM_BANKED const double cotangent_f64_numerator[] = {
      0x1.4699894c1f495p-5, 0x1.0e3d00d3fc25p1, -0x1.b397d825b852dp-1, 0x1.0c0e10692af4bp-4,
      -0x1.4d349e5a2c4f4p-14};
  static NM_BANKED const double cotangent_f64_denominator[] = {
      0x1p0, -0x1.56f40b42c8158p0, 0x1.72dd7033ae6f3p-2, -0x1.70d4225e4fad8p-6};
  if (magnitude_bits(x) < bits_of(NEAR_POLE_F64))
    return divide(-1.0, x);
  if (has_no_gamma(x))
    return NAN_F64;
  if (is_infinite(x))
    return x;
  double r = less_nearest_integer(x);
  double regular =
      fma(r, RATIO_PLUS(mul(r, r), cotangent_f64, 3.25), digamma_of_positive(sub(1.0, x)));
  return sub(regular, close_quotient(1.0, r));
}

NM_PUBLIC float nm_digamma_f32(float x) {
  if (rarely(!is_between(x, NEAR_POLE_F32, INFINITY_F32)))
    return digamma_of_unusual(x);
  return digamma_of_positive(x);
}
NM_PUBLIC double nm_digamma_f64(double x) {
  if (rarely(!is_between(x, NEAR_POLE_F64, INFINITY_F64)))
    return digamma_of_unusual(x);
  return digamma_of_positive(x);
}
