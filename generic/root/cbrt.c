// Cube roots. The guess is a power of |x| from the approximate log2 and exp2. Float refines it by
// Newton's rule, and double by the binomial series in the residual 1 - x guess^3. Arguments far
// from one are first scaled by a power of eight.
#include <nm.h>
#include <target/constant_bank.h>

NM_INLINE float approx_power(float x, float exponent) {
  return approx_exp2(mul(approx_log2(absolute(x)), exponent));
}

// In this range no residual is subnormal, and a double fits a float.
NM_INLINE bool is_moderate(float x) {
  return 2 * bits_of(x) - 2 * bits_of(0x1p-64f) < 2 * (bits_of(INFINITY_F32) - bits_of(0x1p-64f));
}
NM_INLINE bool is_moderate(double x) {
  return 2 * high_word(x) - 2 * high_word(0x1p-126) <
         2 * (high_word(0x1p128) - high_word(0x1p-126));
}

NM_INLINE float moderate_cbrt(float x) {
  float inverse_square = approx_power(x, -2.0f / 3), root = mul(x, inverse_square);
  return fma(fma(-mul(root, root), root, x), mul(inverse_square, 1.0f / 3), root);
}

NM_INLINE float moderate_rcbrt(float x) {
  float guess = copy_sign(approx_power(x, -1.0f / 3), x);
  float residual = fma(-mul(x, guess), mul(guess, guess), 1.0f);
  return fma(mul(residual, 1.0f / 3), guess, guess);
}

// |x|^(-1/3) in 21 bits, so that its square is exact. Shifts are cheaper than conversions.
NM_INLINE double short_rcbrt(double x) {
  const uint32_t bias_gap = (1023 - 127) << 20;
  float guess = approx_power(as_f32((high_word(x) - bias_gap) << 3), -1.0f / 3);
  return from_words((bits_of(guess) >> 3) + bias_gap, 0);
}

NM_INLINE double moderate_cbrt(double x) {
  static NM_BANKED const double cbrt_series[] = {0x1.5555555555555p-1, 0x1.1c71c71c71c72p-1,
                                                 0x1.f9addp-2};
  double guess = short_rcbrt(x), root = mul(x, mul(guess, guess));
  double residual = fma(-absolute(root), guess, 1.0);
  return fma(mul(root, residual), POLYNOMIAL(residual, cbrt_series), root);
}

NM_INLINE double moderate_rcbrt(double x) {
  static NM_BANKED const double rcbrt_series[] = {0x1.5555555555555p-2, 0x1.c71c71c71c71cp-3,
                                                  0x1.61f9bp-3};
  double guess = copy_sign(short_rcbrt(x), x);
  double residual = fma(-mul(x, mul(guess, guess)), guess, 1.0);
  return fma(mul(guess, residual), POLYNOMIAL(residual, rcbrt_series), guess);
}

NM_RARE float extreme_cbrt(float x) {
  float scaled = mul(x, 0x1p96f);
  return is_moderate(scaled) ? mul(moderate_cbrt(scaled), 0x1p-32f) : scaled;
}

NM_RARE float extreme_rcbrt(float x) {
  float scaled = mul(x, 0x1p96f);
  return is_moderate(scaled) ? mul(moderate_rcbrt(scaled), 0x1p32f) : approx_recip(scaled);
}

// A third of the exponent field, which is near enough for a subnormal too.
NM_INLINE int third_of_exponent(double x) { return (int)((high_word(x) >> 20 & 0x7ff) / 3) - 341; }

NM_INLINE double over_power_of_eight(double x, int n) {
  return mul(mul(x, power_of_two_f64(-n)), power_of_two_f64(-2 * n));
}

NM_RARE double extreme_cbrt(double x) {
  int n = third_of_exponent(x);
  double scaled = over_power_of_eight(x, n);
  return is_moderate(scaled) ? mul(moderate_cbrt(scaled), power_of_two_f64(n)) : scaled;
}

NM_RARE double extreme_rcbrt(double x) {
  int n = third_of_exponent(x);
  double scaled = over_power_of_eight(x, n);
  return is_moderate(scaled) ? mul(moderate_rcbrt(scaled), power_of_two_f64(-n))
                             : approx_recip(scaled);
}

NM_PUBLIC float nm_cbrt_f32(float x) {
  float root = moderate_cbrt(x);
  return rarely(!is_moderate(x)) ? extreme_cbrt(x) : root;
}
NM_PUBLIC double nm_cbrt_f64(double x) {
  double root = moderate_cbrt(x);
  return rarely(!is_moderate(x)) ? extreme_cbrt(x) : root;
}
NM_PUBLIC float nm_rcbrt_f32(float x) {
  float root = moderate_rcbrt(x);
  return rarely(!is_moderate(x)) ? extreme_rcbrt(x) : root;
}
NM_PUBLIC double nm_rcbrt_f64(double x) {
  double root = moderate_rcbrt(x);
  return rarely(!is_moderate(x)) ? extreme_rcbrt(x) : root;
}
