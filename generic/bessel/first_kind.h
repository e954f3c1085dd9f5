// J0 and J1. Up to 8 the two zeros are factors, so the error stays relative beside them. What is
// left has its zeros beyond 8, so as a polynomial in 64 - x^2 it has no terms that cancel.
#pragma once

#include <bessel/wave.h>

NM_INLINE Real square_less(Real x, const Real words[2]) {
  return sub(fma(x, x, -words[0]), words[1]);
}

NM_INLINE Real j0_below_wave(Real x) {
  Real zeros = mul(square_less(x, j0_first_zero_squared), square_less(x, j0_second_zero_squared));
  Real product = mul(zeros, POLYNOMIAL(fma(-x, x, (Real)64), j0_rest));
  // Rounding errors must leave the peak at exactly 1.
  return product >= just_under_one ? 1 : product;
}

NM_INLINE Real j1_below_wave(Real x) {
  Real zeros = mul(square_less(x, j1_first_zero_squared), square_less(x, j1_second_zero_squared));
  return mul(mul(zeros, POLYNOMIAL(fma(-x, x, (Real)64), j1_rest)), x);
}

NM_INLINE Real first_kind(int order, Real x) {
  Real size = absolute(x);
  Real low = order == 0 ? j0_below_wave(size) : j1_below_wave(size);
  Real high = wave(FIRST_KIND, order, size);
  Real result = size <= wave_start ? low : high;
  if (rarely(is_huge_angle(x)))
    result = far_wave(FIRST_KIND, order, size);
  return order == 0 ? result : flip_sign(result, leading_word(x));
}
