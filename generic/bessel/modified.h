// I0 and I1: a polynomial in x^2 with positive terms, and from `modified_split` upwards
// e^x / sqrt(x) times a polynomial in 1/x.
#pragma once

#include <exp/core.h>

// The second polynomial holds this power of two, so that the rest of e^x is finite.
enum { HELD_EXPONENT = 16 };

NM_INLINE Real modified_low(int order, Real x) {
  Real2 square = two_product(x, x);
  Real tail = order == 0 ? POLYNOMIAL(square.hi, i0_tail) : POLYNOMIAL(square.hi, i1_tail);
  Real sum = fma(square.hi, tail, (Real)(order == 0 ? 1 : 0.5));
  // The square's rounding matters near the split, where the logarithm's slope is about this.
  sum = fma(sum, mul(square.lo, (Real)0.5 / modified_split), sum);
  return order == 0 ? sum : mul(sum, x);
}

NM_INLINE Real modified_high(int order, Real x) {
  Real root = inverse_root(x), inverse = mul(root, root);
  Real scaled = order == 0 ? POLYNOMIAL(inverse, i0_scaled) : POLYNOMIAL(inverse, i1_scaled);
  __auto_type e = exp_scaled(x);
  return mul(mul(mul(scaled, root), e.value), power_of_two(e.exponent - HELD_EXPONENT));
}

NM_INLINE Real modified(int order, Real x) {
  Real size = absolute(x);
  Real low = modified_low(order, size);
  Real high = modified_high(order, size > modified_overflow ? modified_overflow : size);
  Real result = size < modified_split ? low : high;
  return order == 0 ? result : copy_sign(result, x);
}
