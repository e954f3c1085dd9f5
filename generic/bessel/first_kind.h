// J0 and J1. Up to 8 the two zeros are factors, so the error stays relative beside them. What is
// left has its zeros beyond 8, so as a polynomial in 64 - x^2 it has no terms that cancel.
#pragma once

#include <bessel/wave.h>

// value (x^2 - z^2), with z^2 in two words.
NM_INLINE Real with_zero(Real value, Real x, const Real zero_squared[2]) {
  return fma(fma(x, x, -zero_squared[0]), value, mul(-zero_squared[1], value));
}

NM_INLINE Real j0_below_wave(Real x) {
  Real rest = POLYNOMIAL(fma(-x, x, (Real)64), j0_rest);
  Real product = with_zero(with_zero(rest, x, j0_second_zero_squared), x, j0_first_zero_squared);
  // Rounding errors must leave the peak at exactly 1.
  return product >= just_under_one ? 1 : product;
}

NM_INLINE Real j1_below_wave(Real x) {
  Real rest = POLYNOMIAL(fma(-x, x, (Real)64), j1_rest);
  return mul(with_zero(with_zero(rest, x, j1_second_zero_squared), x, j1_first_zero_squared), x);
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
