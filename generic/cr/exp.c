// Correctly rounded exponentials, each as 2^(x log2 base). quick.h explains the two paths.
#define REAL_BITS 64
#include <cr/exp.h>

NM_RARE float settle_power(float x, double log2_base_hi, double log2_base_lo) {
  Real2 exponent = mul((Real2){log2_base_hi, log2_base_lo}, to_f64(x));
  return nearest_float(precise_exp2_less(exponent, 0.0));
}

// The result is a normal float while |x| < normal, which is 126 / log2(base), rounded down. It is
// zero from `vanished` down, and infinite from `overflowed` up.
typedef struct {
  float normal, vanished, overflowed;
} Limits;

NM_INLINE float unusual_power(float x, Real2 log2_base, Limits limits) {
  if ((x > limits.vanished) & (x < limits.overflowed))
    return settle_power(x, log2_base.hi, log2_base.lo);
  return is_nan(x) ? NAN_F32 : sign_bit(x) ? 0.0f : INFINITY_F32;
}

NM_INLINE float rounded_power(float x, NM_BANKED const Real2 *log2_base, Limits limits) {
  double estimate = quick_exp2(to_f64(x), banked(&log2_base->hi));
  if (rarely(in_doubt(estimate, !(absolute(x) < limits.normal))))
    return unusual_power(x, (Real2){log2_base->hi, log2_base->lo}, limits);
  return to_f32(estimate);
}

NM_PUBLIC float nm_cr_exp_f32(float x) {
  return rounded_power(x, &precise_log2_e, (Limits){87.25f, -104.0f, 88.75f});
}
NM_PUBLIC float nm_cr_exp2_f32(float x) {
  static NM_BANKED const Real2 log2_2 = {1.0, 0.0};
  return rounded_power(x, &log2_2, (Limits){126.0f, -150.0f, 128.0f});
}
NM_PUBLIC float nm_cr_exp10_f32(float x) {
  return rounded_power(x, &precise_log2_10, (Limits){37.875f, -45.25f, 38.625f});
}

NM_RARE float settle_expm1(float x) { return nearest_float(precise_expm1(to_f64(x))); }

NM_INLINE float unusual_expm1(float x) {
  // e^x overflows at 88.73.
  if (has_size(x, NEGLIGIBLE, 89.0f))
    return settle_expm1(x);
  return is_own_result(x) ? x : sign_bit(x) ? -1.0f : INFINITY_F32;
}

NM_PUBLIC float nm_cr_expm1_f32(float x) {
  double estimate = quick_exp2m1(to_f64(x), banked(&precise_log2_e.hi));
  if (rarely(in_doubt(estimate, magnitude_outside(x, NEGLIGIBLE, 89.0f))))
    return unusual_expm1(x);
  return to_f32(estimate);
}
