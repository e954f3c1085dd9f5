// Correctly rounded asinh, acosh and atanh, by their logarithmic forms:
//   asinh x = ln(x + sqrt(x^2 + 1))   acosh x = ln(x + sqrt(x^2 - 1))
//   atanh x = ln((1 + x) / (1 - x)) / 2
// quick.h explains the two paths.
#define REAL_BITS 64
#include <cr/log.h>

// Below this, asinh x rounds to x. From here on, the error of 2^-51 in x + sqrt(x^2 + 1) is at most
// 2^-39.4 of the result.
#define ASINH_IS_LINEAR 0x1p-12f

// ln(x + sqrt(x^2 + offset)). The square of a float is exact.
NM_INLINE double quick_area(double x, double offset) {
  return quick_log(add(x, root(fma(x, x, offset))));
}
NM_INLINE Real2 precise_area(double x, double offset) {
  return precise_log(precise_sum(precise_root(two_sum(mul(x, x), offset)), x));
}

NM_RARE float settle_asinh(float x) {
  return copy_sign(nearest_float(precise_area(to_f64(absolute(x)), 1.0)), x);
}

NM_PUBLIC float nm_cr_asinh_f32(float x) {
  double estimate = quick_area(to_f64(absolute(x)), 1.0);
  if (rarely(in_doubt(estimate, magnitude_outside(x, ASINH_IS_LINEAR, 0x1p127f))))
    return !has_size(x, ASINH_IS_LINEAR, INFINITY_F32) ? x : settle_asinh(x);
  return copy_sign(to_f32(estimate), x);
}

NM_RARE float settle_acosh(float x) { return nearest_float(precise_area(to_f64(x), -1.0)); }

NM_INLINE float unusual_acosh(float x) {
  if (!sign_bit(x) & (int)has_size(x, 1 + 0x1p-23f, INFINITY_F32))
    return settle_acosh(x);
  return bits_of(x) == bits_of(1.0f)                    ? 0.0f
         : (int32_t)bits_of(x) < (int32_t)bits_of(1.0f) ? NAN_F32
                                                        : x;
}

NM_PUBLIC float nm_cr_acosh_f32(float x) {
  double estimate = quick_area(to_f64(x), -1.0);
  if (rarely(in_doubt(estimate, is_outside(x, 1 + 0x1p-23f, 0x1p127f))))
    return unusual_acosh(x);
  return to_f32(estimate);
}

NM_RARE float settle_atanh(float x) {
  double wide = to_f64(x);
  Real2 binary = precise_log2_of_ratio(exactly(add(1.0, wide)), sub(1.0, wide));
  return nearest_float(scaled(mul(binary, precise_ln_2), 0.5));
}

NM_INLINE float unusual_atanh(float x) {
  if (has_size(x, NEGLIGIBLE, 1.0f))
    return settle_atanh(x);
  return is_below(x, 1.0f)                    ? x
         : magnitude_bits(x) == bits_of(1.0f) ? copy_sign(INFINITY_F32, x)
                                              : NAN_F32;
}

// Half of ln((1 + x) / (1 - x)), in which both sums are exact.
NM_PUBLIC float nm_cr_atanh_f32(float x) {
  double wide = to_f64(x);
  double estimate = mul(quick_log2_of_ratio(add(1.0, wide), sub(1.0, wide)), precise_ln_2.hi / 2);
  if (rarely(in_doubt(estimate, magnitude_outside(x, NEGLIGIBLE, 1.0f))))
    return unusual_atanh(x);
  return to_f32(estimate);
}
