// exp, exp2 and exp10 in double: take out a power of two, and sum a polynomial in the rest.
#include <exp/ends.h>
#include <nm.h>

NM_PUBLIC double nm_exp_f64(double x) {
  ScaledDouble power = exp_scaled(x);
  if (rarely(!is_within(x, 704.0f)))
    return finish_exponential(power, x, 1024.0f);
  return scale_normal(power.value, power.exponent);
}

NM_PUBLIC double nm_exp2_f64(double x) {
  static NM_BANKED const double exp2_terms_f64[] = {
      0x1.62e42fefa39efp-1,  0x1.ebfbdff82c5a6p-3,  0x1.c6b08d704a12cp-5,  0x1.3b2ab6fb9fd9dp-7,
      0x1.5d87fe789e99p-10,  0x1.4309130f6fc36p-13, 0x1.ffcbfc667752fp-17, 0x1.62bfc64f78edcp-20,
      0x1.b52522db2536dp-24, 0x1.e61d57b36be8ap-28, 0x1.e972f12c4fed4p-32};
  float shifted = add(to_f32(x), INTEGER_SHIFT_F32);
  double r = sub(x, shifted_integer_as_f64(shifted));
  ScaledDouble power = {fma(POLYNOMIAL(r, exp2_terms_f64), r, 1.0), shifted_integer(shifted)};
  if (rarely(!is_within(x, 1020.0f)))
    return finish_exponential(power, x, 1536.0f);
  return scale_normal(power.value, power.exponent);
}

NM_PUBLIC double nm_exp10_f64(double x) {
  static NM_BANKED const double log10_2_head_f64 = 0x1.34413509f79ffp-2;
  static NM_BANKED const double log10_2_tail_f64 = -0x1.9dc1da994fd21p-59;
  static NM_BANKED const double exp10_terms_f64[] = {
      0x1.26bb1bbb55516p1,  0x1.53524c73cea76p1,   0x1.0470591de2b43p1,  0x1.2bd7609fd5312p0,
      0x1.1429ffd2216d5p-1, 0x1.a7ed70a108e89p-3,  0x1.16e4dee47c5e3p-4, 0x1.41165fa6161e3p-6,
      0x1.4899f5cfd9f2cp-8, 0x1.2f7315760c984p-10, 0x1.f73b5e74e53d8p-13};
  float shifted = fma(to_f32(x), LOG2_10_F32, INTEGER_SHIFT_F32);
  double k = shifted_integer_as_f64(shifted);
  double r = fma(k, -banked(&log10_2_tail_f64), fma(k, -banked(&log10_2_head_f64), x));
  ScaledDouble power = {fma(POLYNOMIAL(r, exp10_terms_f64), r, 1.0), shifted_integer(shifted)};
  if (rarely(!is_within(x, 307.0f)))
    return finish_exponential(power, x, 512.0f);
  return scale_normal(power.value, power.exponent);
}
