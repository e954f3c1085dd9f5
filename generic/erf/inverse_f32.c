// erfinv, erfcinv and normcdfinv in float, within 2.5, 3.5 and 4.8 ULP. inverse.h has the method.
#include <erf/inverse.h>
#include <erf/inverse_log.h>

NM_INLINE bool is_central(float y) { return suits_log2_for_inverse(y, least_central); }

// A polynomial in log2 y. One small term in y itself saves a power of the logarithm.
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

// Here w = -log2 c and s = sqrt w, so the result is s sqrt(ln 2) plus a ratio in 1 / s. What the
// approximate root misses of s, (w - s^2) / 2s, joins the ratio.
NM_INLINE float tail_of_normal(float lifted, int lift) {
  static const float root_ln2_f32 = 0x1.aa449ap-1f;
  static NM_BANKED const float inverse_tail_f32_numerator[] = {-0x1.1cb87ap-7f, -0x1.54a71p1f,
                                                               -0x1.27979ep4f, 0x1.a7f522p2f};
  static NM_BANKED const float inverse_tail_f32_denominator[] = {0x1p0f, 0x1.f3ed5p3f, 0x1.63418p4f,
                                                                 0x1.8b5974p1f};
  float log2_lifted = log2_for_inverse(lifted);
  float w = lift == 0 ? negate(log2_lifted) : sub((float)lift, log2_lifted);
  float inverse = approx_rsqrt(w);
  float s = mul(w, inverse);
  float s_error = mul(fma(negate(s), s, w), mul(inverse, root_ln2_f32 / 2));
  return fma(s, root_ln2_f32, RATIO_PLUS(inverse, inverse_tail_f32, s_error));
}

// normcdfinv p = sqrt 2 erfinv(2p - 1), and y = 4p (1 - p). A polynomial of its own takes in the
// constant factors.
NM_PUBLIC float nm_normcdfinv_f32(float p) {
  static const float sqrt2_f32 = 0x1.6a09e6p0f;
  static NM_BANKED const float quantile_centre_f32[] = {
      0x1.acb57cp0f,   -0x1.7c0ec2p-2f, 0x1.90eddep-6f, 0x1.087a88p-11f, -0x1.1ddc82p-12f,
      0x1.c7c594p-19f, 0x1.91314p-18f,  0x1.5c8e5p-21f, 0x1.00db72p-25f, 0x1.2505p-31f};
  float x = sub(p, 0.5f);
  float quarter_y = fma(negate(p), p, p);
  if (rarely(!suits_log2_for_inverse(quarter_y, least_central / 4)))
    return inverse_in_tail(both_tails(p), x, sqrt2_f32);
  return mul(x, POLYNOMIAL(log2_for_inverse(quarter_y), quantile_centre_f32));
}
