// Correctly rounded cbrt and rsqrt: the hardware's approximation, corrected by its residual.
// quick.h explains the two paths.
#define REAL_BITS 64
#include <cr/precise.h>

// x^(-1/3) to 2^-16, for a positive normal x. Only a high word is made, which needs no conversion:
// a double's exponent field is 3 bits wider than a float's, and has another bias.
NM_INLINE double inverse_cbrt_seed(float x) {
  float seed = approx_exp2(mul(approx_log2(x), -1.0f / 3));
  return from_words((bits_of(seed) >> 3) + ((1023 - 127) << 20), 0);
}

// To 2^-45: two terms of the series of (1 - error)^(-2/3).
NM_INLINE double quick_cbrt(float x) {
  double seed = inverse_cbrt_seed(x);
  double estimate = mul(to_f64(x), mul(seed, seed));
  double error = fma(negate(estimate), seed, 1.0);
  return fma(mul(estimate, error), fma(error, 5.0 / 9, 2.0 / 3), estimate);
}

// One Newton step.
NM_RARE float settle_cbrt(float x) {
  // A subnormal is its bits times 2^-149, which is twice its bits times (2^-50)^3.
  float normal = is_tiny(x) ? (float)(2 * magnitude_bits(x)) : absolute(x);
  double estimate = quick_cbrt(normal);
  Real2 square = two_product(estimate, estimate);
  double residual = precise_sum(mul(square, negate(estimate)), to_f64(normal)).hi;
  Real2 corrected = {estimate, mul(residual, reciprocal(mul(square.hi, 3.0)))};
  return copy_sign(nearest_float(scaled(corrected, is_tiny(x) ? 0x1p-50 : 1.0)), x);
}

NM_INLINE float unusual_cbrt(float x) {
  if (is_regular(x))
    return settle_cbrt(x);
  return x;
}

NM_PUBLIC float nm_cr_cbrt_f32(float x) {
  double estimate = quick_cbrt(absolute(x));
  if (rarely(in_doubt(estimate, magnitude_outside(x, 0x1p-126f, 0x1p127f))))
    return unusual_cbrt(x);
  return copy_sign(to_f32(estimate), x);
}

NM_RARE float settle_rsqrt(float x) {
  Real2 square_root_of_x = precise_root(exactly(to_f64_keeping_subnormals(x)));
  return nearest_float(precise_quotient(exactly(1.0), square_root_of_x));
}

NM_INLINE float unusual_rsqrt(float x) {
  if (is_positive_regular(x))
    return settle_rsqrt(x);
  return magnitude_bits(x) == 0                ? copy_sign(INFINITY_F32, x)
         : bits_of(x) == bits_of(INFINITY_F32) ? 0.0f
                                               : NAN_F32;
}

// The quick path stays in float. One Newton step is good to 2^-44, and is taken twice, with a
// larger amount added and subtracted. Infinity and NaN make both results NaN, which differ.
NM_PUBLIC float nm_cr_rsqrt_f32(float x) {
  const float margin = 0x1p-43f;
  float seed = approx_rsqrt(x);
  // 1 - x * seed^2, with x * seed exact in two words.
  float product = mul(x, seed), product_lo = fma(x, seed, negate(product));
  float error = fma(negate(product_lo), seed, fma(negate(product), seed, 1.0f));
  float above = fma(seed, fma(error, 0.5f, margin), seed);
  float below = fma(seed, fma(error, 0.5f, -margin), seed);
  if (rarely(in_doubt(above, below, x < 0x1p-126f)))
    return unusual_rsqrt(x);
  return above;
}
