// Y0 and Y1. Each zero below 8 is a factor, so the error stays relative beside it. Up to 2 for Y0
// and 3 for Y1, both terms of
//   Y(x) = 2/pi ln(x / z) J(x) + (x^2 - z^2) rest(x^2) / x^order
// vanish at the first zero z and have one sign. From there to 8, one polynomial serves.
#pragma once

#include <bessel/first_kind.h>
#include <core/quotient.h>
#include <log/of_sum.h>

// Below it only the leading terms count.
static const Real tiny_argument = 0x1p-60f;

NM_INLINE Real less(Real x, const Real words[2]) { return sub(sub(x, words[0]), words[1]); }

NM_INLINE Real log_of_product(Real x, const Real words[2]) {
  return log_of_sum(mul((Real2){words[0], words[1]}, x));
}

NM_INLINE Real y0_low(Real x) {
  Real t = fma(-x, x, (Real)4);
  return fma(log_of_product(x, y0_first_zero_inverse), POLYNOMIAL(t, y0_log_factor),
             with_zero(POLYNOMIAL(t, y0_low_rest), x, y0_first_zero_squared));
}

NM_INLINE Real y1_low(Real x) {
  Real t = fma(-x, x, (Real)9);
  Real log_term =
      mul(log_of_product(x, y1_first_zero_inverse), mul(POLYNOMIAL(t, y1_log_factor), x));
  Real pole_term = with_zero(POLYNOMIAL(t, y1_low_rest), x, y1_first_zero_squared);
  return quotient_plus(pole_term, x, log_term);
}

NM_INLINE Real y0_middle(Real x) {
  Real zeros = mul(less(x, y0_second_zero), less(x, y0_third_zero));
  return mul(zeros, POLYNOMIAL(sub(x, (Real)5), y0_middle_rest));
}

NM_INLINE Real y1_middle(Real x) {
  return mul(less(x, y1_second_zero), POLYNOMIAL(sub(x, (Real)6), y1_middle_rest));
}

// For an x that is negative, tiny, huge or NaN.
NM_RARE Real second_kind_at_ends(int order, Real x) {
  if (sign_bit(x) && magnitude_bits(x) != 0)
    return NAN_F32;
  if (is_nan(x) || x > 1)
    return far_wave(SECOND_KIND, order, x);
  if (order == 0)
    return POLYNOMIAL(logarithm(x), y0_by_log);
  return divide(-y0_by_log[1], absolute(x));
}

NM_INLINE Real second_kind(int order, Real x) {
  Real low = order == 0 ? y0_low(x) : y1_low(x);
  Real middle = order == 0 ? y0_middle(x) : y1_middle(x);
  Real high = wave(SECOND_KIND, order, x);
  Real result = x < (Real)(order + 2) ? low : x <= wave_start ? middle : high;
  uint32_t first = leading_word(tiny_argument), span = leading_word(huge_angle) - first;
  return rarely(leading_word(x) - first >= span) ? second_kind_at_ends(order, x) : result;
}
