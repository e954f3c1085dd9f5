// I0 and I1, within 6 ULP, and their products with e^-|x|, within 8. Below a split I is a
// polynomial in x^2, whose terms are positive. Above it, it is e^x / sqrt(x) times a polynomial in
// 1/x.
#pragma once

#include <bessel/precision.h>
#include <exp/core.h>

// The first polynomial lengthens as the split rises, and the second as it falls.
static const Real modified_split = BY_PRECISION(8, 12);

// A little past overflow, which is at 91.9 and at 713.99.
static const Real modified_overflow = BY_PRECISION(93, 715);

// e^x overflows before the result does: at the clamp it is 2^134 or 2^1032. So the second
// polynomial holds this power of two, and the rest is finite.
enum { HELD_EXPONENT = 16 };

NM_INLINE Real modified_low(int order, Real x) {
  Real2 square = two_product(x, x);
  Real tail = order == 0 ? POLYNOMIAL(square.hi, i0_tail) : POLYNOMIAL(square.hi, i1_tail);
  Real sum = fma(square.hi, tail, (Real)(order == 0 ? 1 : 0.5));
  // The square's rounding matters most near the split. There the sum grows as e^x, so its relative
  // slope in x^2 is about 1 / 2x.
  sum = fma(sum, mul(square.lo, (Real)0.5 / modified_split), sum);
  return order == 0 ? sum : mul(sum, x);
}

NM_INLINE Real modified_high(int order, Real x) {
  Real root = inverse_root(x), inverse = mul(root, root);
  Real scaled = order == 0 ? POLYNOMIAL(inverse, i0_scaled) : POLYNOMIAL(inverse, i1_scaled);
  Scaled e = exp_scaled(x);
  return mul(mul(mul(scaled, root), e.value), power_of_two(e.exponent - HELD_EXPONENT));
}

NM_INLINE Real modified(int order, Real x) {
  Real size = absolute(x);
  Real result = size < modified_split
                    ? modified_low(order, size)
                    : modified_high(order, size > modified_overflow ? modified_overflow : size);
  return order == 0 ? result : copy_sign(result, x);
}

NM_INLINE Real scaled_modified_low(int order, Real x) {
  Scaled e = exp_scaled(negate(x));
  return mul(modified_low(order, x), scale_normal(e.value, e.exponent));
}

// These polynomials reach to infinity, where those of modified_high stop at its overflow.
NM_INLINE Real scaled_modified_high(int order, Real x) {
  Real root = inverse_root_to_infinity(x), inverse = mul(root, root);
  return mul(order == 0 ? POLYNOMIAL(inverse, i0e_far) : POLYNOMIAL(inverse, i1e_far), root);
}

NM_INLINE Real scaled_modified(int order, Real x) {
  Real size = absolute(x);
  Real result =
      size < modified_split ? scaled_modified_low(order, size) : scaled_modified_high(order, size);
  return order == 0 ? result : copy_sign(result, x);
}
