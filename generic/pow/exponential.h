// The second half of a power: x^y = e^(2 t), where t = y (ln x) / 2 has two words. So have the
// leading terms 1/2 + r of e^(2 r) / 2, and little error is added to that of the last rounding.
#pragma once

#include <exp/core.h>

// The low word may reach 0.01, which widens the polynomial's interval.
NM_INLINE ScaledFloat exp_of_twice(Float2 t) {
  static const float pow_half_ln2_tail_f32 = -0x1.05c61p-30f;
  static NM_BANKED const float pow_terms_f32[] = {0x1.fffffap-1f, 0x1.555462p-1f, 0x1.5559c2p-2f,
                                                  0x1.125bep-3f, 0x1.69f50ap-5f};
  float shifted = fma(t.hi, 2 * LOG2_E_F32, INTEGER_SHIFT_F32 + 1);
  float k = sub(shifted, INTEGER_SHIFT_F32 + 1);
  Float2 rest = {fma(k, -LN_2_F32 / 2, t.hi), fma(k, -pow_half_ln2_tail_f32, t.lo)};
  float r = add(rest.hi, rest.lo);
  float linear = add(rest.hi, 0.5f);
  float dropped = add(rest.lo, add(rest.hi, sub(0.5f, linear)));
  float value = add(linear, fma(mul(r, r), POLYNOMIAL(r, pow_terms_f32), dropped));
  return (ScaledFloat){value, shifted_integer(shifted)};
}

NM_INLINE ScaledDouble exp_of_twice(Double2 t) {
  static NM_BANKED const double pow_half_ln2_f64 = 0x1.62e42fefa39efp-2;
  static const double pow_half_ln2_tail_f64 = 0x1.abc9ep-57;
  static NM_BANKED const double pow_terms_f64[] = {
      0x1.000000000000ap0,   0x1.55555555554fdp-1, 0x1.555555555069cp-2, 0x1.1111111126ecbp-3,
      0x1.6c16c18482215p-5,  0x1.a01a012edf549p-7, 0x1.a01999392ab12p-9, 0x1.71df1af29625ap-11,
      0x1.28ae252d63205p-13, 0x1.ad904c232627dp-16};
  float shifted = fma(to_f32(t.hi), 2 * LOG2_E_F32, INTEGER_SHIFT_F32);
  double k = shifted_integer_as_f64(shifted);
  Double2 rest = {fma(k, -banked(&pow_half_ln2_f64), t.hi), fma(k, -pow_half_ln2_tail_f64, t.lo)};
  double r = add(rest.hi, rest.lo);
  double linear = add(rest.hi, 0.5);
  double dropped = add(rest.lo, add(rest.hi, sub(0.5, linear)));
  double value = add(linear, fma(mul(r, r), POLYNOMIAL(r, pow_terms_f64), dropped));
  return (ScaledDouble){value, shifted_integer(shifted) + 1};
}
