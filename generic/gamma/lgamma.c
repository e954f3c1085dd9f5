// ln |Gamma(x)|. For a positive x, two forms are computed and one is chosen.
//   From 8 on: Stirling's series.
//   Below 8: y (y - 1) / D(y) with y = x - 1, which is exact at the zeros 1 and 2. D is a line plus
//   a small ratio of polynomials. Below 1/2, y = x gives ln Gamma(1 + x), and ln x is taken off.
// Negative arguments reflect. The two logarithms there cancel, so both are in two words.
#include <core/range.h>
#include <gamma/reflection.h>
#include <gamma/stirling.h>
#include <log/split_log2.h>
#include <nm.h>

// ln Gamma(1 + y), for -1/2 <= y <= 7. The ratio is in 1 + y, since its terms would cancel at a
// negative y.
NM_INLINE float log_gamma_near_zeros(float y) {
  static NM_BANKED const float lgamma_divisor_f32_numerator[] = {-0x1.892bbp-1f,  -0x1.2fc90ep1f,
                                                                 0x1.c8942ep0f,   0x1.369f3ap0f,
                                                                 -0x1.6b740ap-3f, -0x1.324142p-6f};
  static NM_BANKED const float lgamma_divisor_f32_denominator[] = {
      0x1p0f, 0x1.e0e972p2f, 0x1.1a3c6p3f, 0x1.00cdf8p1f, 0x1.13fb2ap-4f};
  float z = add(y, 1.0f);
  return close_quotient(fma(y, y, -y), fma(y, 0.5f, RATIO_PLUS(z, lgamma_divisor_f32, 1.75f)));
}

NM_INLINE double log_gamma_near_zeros(double y) {
  static NM_BANKED const double lgamma_divisor_f64_numerator[] = {
      -0x1.c92a815df9d72p-1, -0x1.03cc70779624p5,  -0x1.dacd715ecb01ap7, -0x1.db38cc0bf672ap8,
      -0x1.374135bf7d321p6,  0x1.9c972a04bfe57p8,  0x1.efcc3a77a115ep7,  0x1.6f75c666d72b2p4,
      -0x1.eded9fa278aeep2,  -0x1.44544c6ccca8ap0, -0x1.81a8bp-5,        -0x1.61626p-12};
  static NM_BANKED const double lgamma_divisor_f64_denominator[] = {0x1p0,
                                                                    0x1.7b0f93082b612p5,
                                                                    0x1.f34d9cf73079dp8,
                                                                    0x1.d499169655758p10,
                                                                    0x1.76e13ae74e9bp11,
                                                                    0x1.13644f42af032p11,
                                                                    0x1.7c5ca27964f81p9,
                                                                    0x1.e2df22652024ep6,
                                                                    0x1.0428c86e445b8p3,
                                                                    0x1.8c614p-3,
                                                                    0x1.09cc2p-10};
  double z = add(y, 1.0);
  return close_quotient(fma(y, y, -y), fma(y, 0.5, RATIO_PLUS(z, lgamma_divisor_f64, 1.75)));
}

NM_INLINE float stirling_series(float x, float log_less_one) {
  // The first term is ln sqrt(2 pi) - 1/2.
  static const float lgamma_constant_f32 = 0x1.acfe3ap-2f;
  static NM_BANKED const float lgamma_series_f32[] = {0x1.55553cp-4f, -0x1.69bb0ep-9f};
  float inverse = approx_recip(x);
  float small =
      fma(inverse, POLYNOMIAL(mul(inverse, inverse), lgamma_series_f32), lgamma_constant_f32);
  return fma(sub(x, 0.5f), log_less_one, small);
}

NM_INLINE double stirling_series(double x, double log_less_one) {
  static const double lgamma_constant_f64 = 0x1.acfe390c97d69p-2;
  static NM_BANKED const double lgamma_series_f64[] = {0x1.5555555554682p-4, -0x1.6c16c10e79deep-9,
                                                       0x1.a0187p-11, -0x1.3752p-11, 0x1.8db86p-11};
  double inverse = quotient_plus(1.0, x, 0.0);
  double small =
      fma(inverse, POLYNOMIAL(mul(inverse, inverse), lgamma_series_f64), lgamma_constant_f64);
  return fma(sub(x, 0.5), log_less_one, small);
}

NM_INLINE float log_gamma_of_positive(float x) {
  float log2_x = log2_by_parts(x);
  bool is_small = x < 0.5f;
  float middle = log_gamma_near_zeros(is_small ? x : sub(x, 1.0f));
  float below = is_small ? fma(log2_x, -LN_2_F32, middle) : middle;
  float above = stirling_series(x, fma(log2_x, LN_2_F32, -1.0f));
  return x < 8.0f ? below : above;
}

NM_INLINE double log_gamma_of_positive(double x) {
  double log_x = log_normal(x);
  bool is_small = high_word(x) < high_word(0.5);
  double middle = log_gamma_near_zeros(sub(x, is_small ? 0.0 : 1.0));
  double below = is_small ? sub(middle, log_x) : middle;
  double above = stirling_series(x, sub(log_x, 1.0));
  return high_word(x) < high_word(8.0) ? below : above;
}

// ln Gamma(1 + a) - ln sqrt(2 pi), as a large term and a small one. What rounding takes from t
// comes back times the slope, ln t.
NM_INLINE Float2 log_factorial(float a) {
  float t = add(a, 0.5f);
  Float2 log_t = log_extended(t);
  Float2 leading = mul((Float2){sub(log_t.hi, 1.0f), log_t.lo}, t);
  float lo = fma(sub(a, sub(t, 0.5f)), log_t.hi, leading.lo);
  return (Float2){leading.hi, stirling_correction(a, lo)};
}
NM_INLINE Double2 log_factorial(double a) {
  double t = add(a, 0.5);
  Double2 log_t = log_extended(t);
  Double2 leading = mul((Double2){sub(log_t.hi, 1.0), log_t.lo}, t);
  double lo = fma(sub(a, sub(t, 0.5)), log_t.hi, leading.lo);
  return (Double2){leading.hi, stirling_correction(a, lo)};
}

// For a negative, tiny, infinite or NaN argument.
NM_RARE float log_gamma_of_unusual(float x) {
  if (is_nan(x))
    return x;
  if (magnitude_bits(x) == 0 || is_infinite(x))
    return INFINITY_F32;
  if (magnitude_bits(x) < bits_of(0x1p-30f)) {
    SplitFloat split = split_near_one(mul(absolute(x), 0x1p64f));
    split.exponent = sub(split.exponent, 64.0f);
    return -log_of_split(split);
  }
  if (has_no_gamma(x))
    return INFINITY_F32;
  Float2 factorial = log_factorial(-x);
  Float2 log_sine = log_extended(absolute(sinpi_reduced(less_nearest_integer(x))));
  Float2 sum = two_sum(factorial.hi, log_sine.hi);
  float small = add(factorial.lo, add(sum.lo, log_sine.lo));
  return sub(sub(log_root_half_pi_f32, small), sum.hi);
}

NM_RARE double log_gamma_of_unusual(double x) {
  if (is_nan(x))
    return x;
  if (magnitude_bits(x) == 0 || is_infinite(x))
    return INFINITY_F64;
  if (magnitude_bits(x) < bits_of(0x1p-60)) {
    SplitDouble split = split_near_one(mul(absolute(x), 0x1p64));
    split.exponent = sub(split.exponent, 64.0);
    return -log_of_split(split);
  }
  if (has_no_gamma(x))
    return INFINITY_F64;
  Double2 factorial = log_factorial(-x);
  Double2 log_sine = log_extended(absolute(sinpi_reduced(less_nearest_integer(x))));
  Double2 sum = two_sum(factorial.hi, log_sine.hi);
  double small = add(factorial.lo, add(sum.lo, log_sine.lo));
  return sub(sub(log_root_half_pi_f64, small), sum.hi);
}

NM_PUBLIC float nm_lgamma_f32(float x) {
  if (rarely(!is_between(x, 0x1p-126f, INFINITY_F32)))
    return log_gamma_of_unusual(x);
  return log_gamma_of_positive(x);
}
NM_PUBLIC double nm_lgamma_f64(double x) {
  if (rarely(!is_between(x, 0x1p-1022, INFINITY_F64)))
    return log_gamma_of_unusual(x);
  return log_gamma_of_positive(x);
}

// Zero where Gamma has no sign, as OpenCL asks at the poles.
NM_RARE int sign_of_unusual(float x) {
  if (magnitude_bits(x) == 0)
    return 0;
  if (is_tiny(x))
    return sign_bit(x) ? -1 : 1;
  if (has_no_gamma(x))
    return 0;
  return sign_bit(x) && sign_bit(less_whole_turns(x)) ? -1 : 1;
}

NM_RARE int sign_of_unusual(double x) {
  if (magnitude_bits(x) == 0)
    return 0;
  if (is_tiny(x))
    return sign_bit(x) ? -1 : 1;
  if (has_no_gamma(x))
    return 0;
  return sign_bit(x) && sign_bit(less_whole_turns(x)) ? -1 : 1;
}

NM_PUBLIC float nm_lgamma_r_f32(float x, int *sign) {
  if (rarely(!is_between(x, 0x1p-126f, INFINITY_F32))) {
    *sign = sign_of_unusual(x);
    return log_gamma_of_unusual(x);
  }
  *sign = 1;
  return log_gamma_of_positive(x);
}

NM_PUBLIC double nm_lgamma_r_f64(double x, int *sign) {
  if (rarely(!is_between(x, 0x1p-1022, INFINITY_F64))) {
    *sign = sign_of_unusual(x);
    return log_gamma_of_unusual(x);
  }
  *sign = 1;
  return log_gamma_of_positive(x);
}
