// erfinv, erfcinv and normcdfinv. With y = 1 - x^2, erfinv x is x times a smooth function of ln y.
// Each function forms y from its own argument, which so keeps its digits near the ends. Past
// |x| = 0.999, erfinv is s = sqrt(-ln(1 - |x|)) plus a small function of s.
#include <core/quotient.h>
#include <erf/inverse_log.h>
#include <log/core.h>
#include <nm.h>

// |erfinv x|, for the y that the central forms leave: small, zero, negative or NaN.
NM_RARE float inverse_in_tail(float y) {
  static NM_BANKED const float inverse_tail_f32_numerator[] = {-0x1.1ca6dp-7f, -0x1.1b9e36p1f,
                                                               -0x1.99cffap3f, 0x1.e95e54p1f};
  static NM_BANKED const float inverse_tail_f32_denominator[] = {0x1p0f, 0x1.a03e3ap3f,
                                                                 0x1.ec882ep3f, 0x1.c842dp0f};
  if (bits_of(y) - 1 >= bits_of(1.0f))
    return magnitude_bits(y) == 0 ? INFINITY_F32 : NAN_F32;
  // 1 - |x| = y / (1 + |x|), scaled in case it is subnormal.
  SplitFloat split =
      split_near_one(close_quotient(mul(y, 0x1p64f), add(1.0f, approx_sqrt(sub(1.0f, y)))));
  split.exponent = sub(split.exponent, 64.0f);
  float w = -log_of_split(split);
  float inverse = approx_rsqrt(w);
  float s = mul(w, inverse);
  float s_error = mul(fma(-s, s, w), mul(inverse, 0.5f));
  return add(s, RATIO_PLUS(inverse, inverse_tail_f32, s_error));
}

NM_RARE double inverse_in_tail(double y) {
  static NM_BANKED const double inverse_tail_f64_numerator[] = {
      -0x1.83f97c3133a0dp-7,  -0x1.d8f236c13d202p-1,  -0x1.470f6a2da2009p0,  -0x1.9046a0f1a10cfp0,
      -0x1.1b3ead9d26ca5p0,   -0x1.0b6fb03f5e23cp-2,  -0x1.7a5babf1c7ba9p-6, -0x1.9fc3a16f4def9p-11,
      -0x1.45a7b629845fdp-17, -0x1.0b22b418c1844p-25, -0x1.12a40cb08068bp-38};
  static NM_BANKED const double inverse_tail_f64_denominator[] = {0x1p0,
                                                                  0x1.ef8c4255f7e46p0,
                                                                  0x1.d83a831bd6024p1,
                                                                  0x1.ba4b194965d6cp1,
                                                                  0x1.68cec050065f1p1,
                                                                  0x1.214b37e8d4988p0,
                                                                  0x1.79594724c8665p-3,
                                                                  0x1.97f56d63620c6p-7,
                                                                  0x1.659c9e0962e34p-12,
                                                                  0x1.c1d1c038b8815p-19,
                                                                  0x1.1a91c5b039e4p-27};
  if (bits_of(y) - 1 >= bits_of(1.0))
    return magnitude_bits(y) == 0 ? INFINITY_F64 : NAN_F64;
  SplitDouble split =
      split_near_one(close_quotient(mul(y, 0x1p128), add(1.0, square_root(sub(1.0, y)))));
  split.exponent = sub(split.exponent, 128.0);
  double s = square_root(-log_of_split(split));
  return RATIO_PLUS(s, inverse_tail_f64, s);
}

// erfinv x / x, for y >= 2^-9. In float one term in y itself saves a power of the logarithm.
NM_INLINE float central_factor(float y) {
  static const float inverse_at_zero_f32 = 0x1.c5bf8ap-1f;
  static const float inverse_slope_f32 = -0x1.495b78p-3f;
  static const float inverse_y_term_f32 = 0x1.dp-12f;
  static NM_BANKED const float inverse_centre_f32[] = {
      0x1.4edd0ap-8f,   0x1.f49adap-12f,  -0x1.0eb7cp-13f, -0x1.d3ad44p-16f,
      -0x1.467652p-19f, -0x1.cc0ebap-24f, -0x1.0e37c8p-29f};
  float w = log2_for_inverse(y);
  float curvature = fma(y, inverse_y_term_f32, POLYNOMIAL(w, inverse_centre_f32));
  return fma(w, fma(w, curvature, inverse_slope_f32), inverse_at_zero_f32);
}
NM_INLINE double central_factor(double y) {
  static NM_BANKED const double inverse_centre_f64_numerator[] = {
      -0x1.d203b725884abp-4, -0x1.c5b4040f91e32p-3,  0x1.b618fbcd3c376p-6,  -0x1.644d39e0af657p-7,
      0x1.231cfcf21577ep-10, -0x1.52a589499557fp-13, 0x1.7b54a673fc7f9p-17, -0x1.763d7b00871a4p-21,
      0x1.62dd974104bfap-26, -0x1.81e41d74dc4afp-33};
  static NM_BANKED const double inverse_centre_f64_denominator[] = {0x1p0,
                                                                    -0x1.79419a0771b9fp-4,
                                                                    0x1.bced1f5803b04p-5,
                                                                    -0x1.06e0453fa15cfp-8,
                                                                    0x1.e09b763d997c7p-11,
                                                                    -0x1.974d5698e9243p-15,
                                                                    0x1.3e52e4b5c656ep-18,
                                                                    -0x1.1db71eb09bd43p-23,
                                                                    0x1.b43c1c769964bp-29};
  return RATIO_PLUS(log_normal(y), inverse_centre_f64, 1.0);
}

// The tests are written so that NaN goes to the tail.
NM_INLINE float inverse_of(float x, float y) {
  if (rarely(!(y >= 0x1p-9f)))
    return copy_sign(inverse_in_tail(y), x);
  return mul(x, central_factor(y));
}
NM_INLINE double inverse_of(double x, double y) {
  if (rarely(!(y >= 0x1p-9)))
    return copy_sign(inverse_in_tail(y), x);
  return mul(x, central_factor(y));
}

NM_PUBLIC float nm_erfinv_f32(float x) { return inverse_of(x, fma(-x, x, 1.0f)); }
NM_PUBLIC double nm_erfinv_f64(double x) { return inverse_of(x, fma(-x, x, 1.0)); }

// erfcinv c = erfinv(1 - c), and y = c (2 - c) = c + c x.
NM_PUBLIC float nm_erfcinv_f32(float c) {
  float x = sub(1.0f, c);
  return inverse_of(x, fma(c, x, c));
}
NM_PUBLIC double nm_erfcinv_f64(double c) {
  double x = sub(1.0, c);
  return inverse_of(x, fma(c, x, c));
}

// normcdfinv p = sqrt 2 erfinv(2 p - 1), and y = 4 p (1 - p). Float has a polynomial of its own,
// which takes in the constant factors.
NM_PUBLIC float nm_normcdfinv_f32(float p) {
  static const float sqrt2_f32 = 0x1.6a09e6p0f;
  static NM_BANKED const float quantile_centre_f32[] = {
      0x1.acb57cp0f,   -0x1.7c0ec2p-2f, 0x1.90eddep-6f, 0x1.087a88p-11f, -0x1.1ddc82p-12f,
      0x1.c7c594p-19f, 0x1.91314p-18f,  0x1.5c8e5p-21f, 0x1.00db72p-25f, 0x1.2505p-31f};
  float x = sub(p, 0.5f);
  float quarter_y = fma(-p, p, p);
  if (rarely(!(quarter_y >= 0x1p-11f)))
    return copy_sign(mul(inverse_in_tail(mul(quarter_y, 4.0f)), sqrt2_f32), x);
  return mul(x, POLYNOMIAL(log2_for_inverse(quarter_y), quantile_centre_f32));
}
NM_PUBLIC double nm_normcdfinv_f64(double p) {
  static const double sqrt8_f64 = 0x1.6a09e667f3bcdp1;
  double x = mul(sub(p, 0.5), sqrt8_f64);
  double y = mul(fma(-p, p, p), 4.0);
  if (rarely(!(y >= 0x1p-9)))
    return copy_sign(mul(inverse_in_tail(y), sqrt8_f64 / 2), x);
  return mul(x, central_factor(y));
}
