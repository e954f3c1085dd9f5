// ln |Gamma(-a)| beside its zeros, with a relative error. There are two zeros between each two
// integers from a = 2 on. The reflection formula cancels there, so these forms start from the
// zero, which is held in two words.
#pragma once

#include <core/extended.h>
#include <core/integer_shift.h>
#include <core/quotient.h>
#include <gamma/zeros_coefficients.h>
#include <stddef.h>

// |Gamma(-a)| - 1 for 2 < a < 3. With c = a - 5/2, and the zeros at c1 and c2, it is
// (c - c1) (c - c2) G(c) / (1/4 - c^2), where G is 5/4 plus a small ratio.
NM_INLINE Real gamma_less_one_by_first_zeros(Real a) {
  const Real *zeros = TYPED(first_zeros);
  Real c = sub(a, (Real)2.5);
  // Both differences are exact, and `tails` is what the second words take from their product.
  Real first = sub(c, zeros[0]), second = sub(c, zeros[2]);
  Real tails = fma(first, zeros[3], mul(sub(second, zeros[3]), zeros[1]));
  Real2 product = two_product(first, second);
  Real low = sub(product.lo, tails);
  Real small = fma(low, (Real)1.25, mul(add(product.hi, low), RATIO_PLUS(c, TYPED(pair_factor), 0)));
  Real numerator = fma(product.hi, (Real)1.25, small);
  return close_quotient(numerator, fma(negate(c), c, (Real)0.25));
}

// The table of zeros ends here. Beyond, they are far closer to the poles than any number is.
static const Real last_tabled_zero = BY_PRECISION(12, 20);

// 1 / |Gamma(-a)| for 3 < a < last_tabled_zero, where a = n + r and n is the nearest integer. It
// vanishes at the pole r = 0, and is 1 at the zero r0 on r's side. So with q = r / r0 it is
//   q + q (q - 1) H(r),
// for a smooth H. q has two words, and beside the zero the rest is at most an eighth of q - 1.
NM_INLINE Real2 inverse_gamma_by_later_zero(Real a, Real r) {
  // Each half unit from 3 on has a row: 1 / r0 in two words, then the coefficients of H.
  // Its length is a multiple of 16 bytes, which a GPU loads at once.
  enum { TERMS = BY_PRECISION(10, 14), ROW_LENGTH = 2 + TERMS };
  int half_units = 2 * shifted_integer(add(a, INTEGER_SHIFT)) - sign_bit(r);
  const Real *row = TYPED(later_zeros) + (ptrdiff_t)ROW_LENGTH * (half_units - 6);
  Real2 q = mul((Real2){row[0], row[1]}, r);
  Real change = mul(add(sub(q.hi, 1), q.lo), horner(r, row + 2, TERMS));
  return fast_two_sum(q.hi, fma(q.hi, change, q.lo));
}
