// exp, exp2 and exp10 in double: take out a power of two, and sum a polynomial in the rest.
#include <exp/ends.h>
#include <nm.h>

NM_PUBLIC double nm_exp_f64(double x) {
  ScaledDouble power = exp_scaled(x);
  if (rarely(!is_within(x, 704.0)))
    return finish_exponential(power, x, 1024.0);
  return scale_normal(power.value, power.exponent);
}

NM_PUBLIC double nm_exp2_f64(double x) {
  static const double exp2_terms_f64[] = {
      0x1.62e42fefa39efp-1,  0x1.ebfbdff82c5a6p-3,  0x1.c6b08d704a12cp-5,  0x1.3b2ab6fb9fda8p-7,
      0x1.5d87fe789e986p-10, 0x1.4309130f6c271p-13, 0x1.ffcbfc6678902p-17, 0x1.62bfc65b24db5p-20,
      0x1.b52522e2ec536p-24, 0x1.e61d4p-28,         0x1.e972dp-32};
  double shifted = add(x, INTEGER_SHIFT_F64);
  double r = sub(x, sub(shifted, INTEGER_SHIFT_F64));
  ScaledDouble power = {fma(POLYNOMIAL(r, exp2_terms_f64), r, 1.0), shifted_integer(shifted)};
  if (rarely(!is_within(x, 1020.0)))
    return finish_exponential(power, x, 1536.0);
  return scale_normal(power.value, power.exponent);
}

NM_PUBLIC double nm_exp10_f64(double x) {
  static const double log2_10_f64 = 0x1.a934f0979a371p1;
  static const double log10_2_head_f64 = 0x1.34413509f79ffp-2;
  static const double log10_2_tail_f64 = -0x1.9dc1da994fd21p-59;
  static const double exp10_terms_f64[] = {
      0x1.26bb1bbb55516p1,  0x1.53524c73cea76p1, 0x1.0470591de2b43p1,  0x1.2bd7609fd5317p0,
      0x1.1429ffd221701p-1, 0x1.a7ed70a106d7p-3, 0x1.16e4dee46a3bep-4, 0x1.41165faa51185p-6,
      0x1.4899f619cc195p-8, 0x1.2f731p-10,       0x1.f73aap-13};
  double shifted = fma(x, log2_10_f64, INTEGER_SHIFT_F64);
  double k = sub(shifted, INTEGER_SHIFT_F64);
  double r = fma(k, -log10_2_tail_f64, fma(k, -log10_2_head_f64, x));
  ScaledDouble power = {fma(POLYNOMIAL(r, exp10_terms_f64), r, 1.0), shifted_integer(shifted)};
  if (rarely(!is_within(x, 307.0)))
    return finish_exponential(power, x, 512.0);
  return scale_normal(power.value, power.exponent);
}
