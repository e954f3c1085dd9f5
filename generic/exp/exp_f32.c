// exp and exp10 in float: take out a power of two, and sum a polynomial in the rest. The
// approximate exp2 would use up the whole error bound by itself.
#include <exp/ends.h>
#include <nm.h>

NM_PUBLIC float nm_exp_f32(float x) {
  ScaledFloat power = exp_scaled(x);
  if (rarely(!is_within(x, 86.0f)))
    return finish_exponential(power, x, 128.0f);
  return scale_normal(power.value, power.exponent);
}

NM_PUBLIC float nm_exp10_f32(float x) {
  static const float log10_2_tail_f32 = -0x1.ec10cp-27f;
  static const float exp10_terms_f32[] = {0x1.26bb1cp1f, 0x1.535248p1f,  0x1.046f9ap1f,
                                          0x1.2bdbdap0f, 0x1.156bbcp-1f, 0x1.a4985p-3f};
  float shifted = fma(x, LOG2_10_F32, INTEGER_SHIFT_F32);
  float k = sub(shifted, INTEGER_SHIFT_F32);
  float r = fma(k, -log10_2_tail_f32, fma(k, -LOG10_2_F32, x));
  ScaledFloat power = {fma(POLYNOMIAL(r, exp10_terms_f32), r, 1.0f), shifted_integer(shifted)};
  if (rarely(!is_within(x, 37.0f)))
    return finish_exponential(power, x, 64.0f);
  return scale_normal(power.value, power.exponent);
}
