// ln |Gamma(x)|. For a positive x, two forms are computed and one is chosen.
//   From 8 on: Stirling's series.
//   Below 8: y (y - 1) / D(y) with y = x - 1, which is exact at the zeros 1 and 2. D is a line plus
//   a small ratio of polynomials. Below 1/2, y = x gives ln Gamma(1 + x), and ln x is taken off.
// Negative arguments reflect. The two logarithms there cancel, so both are in two words.
#include <gamma/reflection.h>
#include <gamma/stirling.h>
#include <log/split_log2.h>
#include <nm.h>

// ln Gamma(1 + y), for -1/2 <= y <= 7.
NM_INLINE float log_gamma_near_zeros(float y) {
  static NM_BANKED const float lgamma_divisor_f32_numerator[] = {-0x1.1f768p-6f,  0x1.a9476ap-3f,
                                                                 0x1.b8aaep-3f,   0x1.0d07eep-6f,
                                                                 -0x1.ca20a4p-7f, -0x1.fad94p-11f};
  static NM_BANKED const float lgamma_divisor_f32_denominator[] = {
      0x1p0f, 0x1.9efe1p0f, 0x1.92b33p-1f, 0x1.e18826p-4f, 0x1.c8da5ap-9f};
  return close_quotient(fma(y, y, -y), fma(y, 0.5f, RATIO_PLUS(y, lgamma_divisor_f32, 1.75f)));
}

NM_INLINE double log_gamma_near_zeros(double y) {
  static NM_BANKED const double lgamma_divisor_f64_numerator[] = {
      -0x1.1f7642bf5020ep-6, 0x1.4f1bc59eb010ep-3,   0x1.64e1642d2c3fp-1,  0x1.01788b2f0ee1fp0,
      0x1.5d149f022c397p-1,  0x1.acb520f35ef96p-3,   0x1.278b2da4cb20ep-7, -0x1.5b5b0c8e11f05p-7,
      -0x1.48a940273e714p-9, -0x1.b22227f2618bbp-13, -0x1.921abp-18,       -0x1.55e27p-25};
  static NM_BANKED const double lgamma_divisor_f64_denominator[] = {0x1p0,
                                                                    0x1.0859765ac8832p2,
                                                                    0x1.c5c2ae8c37f96p2,
                                                                    0x1.a3f4049f9333bp2,
                                                                    0x1.c754cdeeb5f4cp1,
                                                                    0x1.26b35042ca23cp0,
                                                                    0x1.be14ed035b6afp-3,
                                                                    0x1.74471dff8e911p-6,
                                                                    0x1.328c09af5cb05p-10,
                                                                    0x1.93411p-16,
                                                                    0x1.012a6p-23};
  return close_quotient(fma(y, y, -y), fma(y, 0.5, RATIO_PLUS(y, lgamma_divisor_f64, 1.75)));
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
