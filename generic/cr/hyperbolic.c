// Correctly rounded sinh, cosh and tanh, from e^|x| in forms that do not cancel. quick.h
// explains the two paths.
#define REAL_BITS 64
#include <cr/exp.h>

// sinh and cosh overflow at 89.42.
#define OVERFLOWED 90.0f
// 1 - tanh x is about 2e^-2x, which is under half a last place, 2^-25, from 9.02 on.
#define SATURATED 10.0f

NM_RARE float settle_sinh(float x) {
  Real2 growth = precise_expm1(to_f64(absolute(x)));
  Real2 decay = precise_quotient(growth, precise_sum(growth, 1.0));
  return copy_sign(nearest_float(scaled(precise_sum(growth, decay), 0.5)), x);
}

NM_INLINE float unusual_sinh(float x) {
  if (has_size(x, NEGLIGIBLE, OVERFLOWED))
    return settle_sinh(x);
  return is_own_result(x) ? x : copy_sign(INFINITY_F32, x);
}

// With g = e^x - 1, sinh x = g/2 + g / (2g + 2).
NM_PUBLIC float nm_cr_sinh_f32(float x) {
  double growth = quick_exp2m1(to_f64(absolute(x)), banked(&precise_log2_e.hi));
  double estimate = mul(add(growth, quick_quotient(growth, add(growth, 1.0))), 0.5);
  if (rarely(in_doubt(estimate, magnitude_outside(x, NEGLIGIBLE, OVERFLOWED))))
    return unusual_sinh(x);
  return copy_sign(to_f32(estimate), x);
}

NM_RARE float settle_cosh(float x) {
  Real2 power = precise_exp(to_f64(absolute(x)));
  return nearest_float(scaled(precise_sum(power, precise_quotient(exactly(1.0), power)), 0.5));
}

NM_INLINE float unusual_cosh(float x) {
  if (is_below(x, OVERFLOWED))
    return settle_cosh(x);
  return is_nan(x) ? x : INFINITY_F32;
}

// The power's error counts tanh x times and the quotient's (1 - tanh x) / 2 times.
NM_PUBLIC float nm_cr_cosh_f32(float x) {
  double power = quick_exp2(to_f64(absolute(x)), banked(&precise_log2_e.hi));
  double estimate = fma(power, 0.5, quick_quotient(0.5, power));
  if (rarely(in_doubt(estimate, !(absolute(x) < OVERFLOWED))))
    return unusual_cosh(x);
  return to_f32(estimate);
}

NM_RARE float settle_tanh(float x) {
  Real2 growth = precise_expm1(mul(to_f64(minimum(absolute(x), SATURATED)), 2.0));
  return copy_sign(nearest_float(precise_quotient(growth, precise_sum(growth, 2.0))), x);
}

// With g = e^2x - 1, tanh x = g / (g + 2).
NM_PUBLIC float nm_cr_tanh_f32(float x) {
  double growth =
      quick_exp2m1(to_f64(mul(minimum(absolute(x), SATURATED), 2.0f)), banked(&precise_log2_e.hi));
  double estimate = quick_quotient(growth, add(growth, 2.0));
  if (rarely(in_doubt(estimate, !(absolute(x) >= NEGLIGIBLE))))
    return is_own_result(x) ? x : settle_tanh(x);
  return copy_sign(to_f32(estimate), x);
}
