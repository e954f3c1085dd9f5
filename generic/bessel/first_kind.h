// J0 and J1, within 7 ULP up to 8; wave.h serves beyond, with an absolute bound.
//   J(x) = x^order (x^2 - z1^2) (x^2 - z2^2) rest(64 - x^2)
// The two zeros below 8 are factors, so the error stays relative beside them. The rest has all its
// zeros beyond 8, so as a polynomial in 64 - x^2 it has only positive terms, which cannot cancel.
#pragma once

#include <bessel/wave.h>

// value (x^2 - z^2), with z^2 in two words. Near z the first fma cancels without error.
NM_INLINE Real with_zero(Real value, Real x, const Real zero_squared[2]) {
  return fma(fma(x, x, -zero_squared[0]), value, mul(-zero_squared[1], value));
}

NM_INLINE Real j0_below_wave(Real x) {
  Real rest = POLYNOMIAL(fma(negate(x), x, (Real)64), j0_rest);
  Real product = with_zero(with_zero(rest, x, j0_second_zero_squared), x, j0_first_zero_squared);
  // Rounding errors must leave the peak at exactly 1.
  const Real just_under_one = BY_PRECISION(1 - 0x1p-24f, 1 - 0x1p-53);
  return product >= just_under_one ? 1 : product;
}

NM_INLINE Real j1_below_wave(Real x) {
  Real rest = POLYNOMIAL(fma(negate(x), x, (Real)64), j1_rest);
  return mul(with_zero(with_zero(rest, x, j1_second_zero_squared), x, j1_first_zero_squared), x);
}

// J0 is even and J1 odd.
NM_INLINE Real first_kind(int order, Real x) {
  Real size = absolute(x);
  Real result;
  if (size <= wave_start)
    result = order == 0 ? j0_below_wave(size) : j1_below_wave(size);
  else
    result = wave(FIRST_KIND, order, size);
  return order == 0 ? result : flip_sign(result, leading_word(x));
}
