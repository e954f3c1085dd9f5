// For a and x under 1, where P may be so near 1 that Q cannot be taken from it. By DLMF 8.7.1,
//
//   P = x^a (1 - a S) / Gamma(1 + a),   S = x / (a + 1) - x^2 / (2! (a + 2)) + ...
#pragma once

#include <core/division.h>
#include <nm.h>

// S = x W(1), where W(k) = (1 / (a + k) - x W(k + 1)) / k is kept as a numerator and a denominator.
// At x = 1 the first term left out is 2^-28 in float and 2^-56 in double.
NM_INLINE Real alternating_sum(Real a, Real x) {
  enum { TERMS = BY_PRECISION(10, 17) };
  Real numerator = 0, denominator = 1;
#pragma clang loop unroll(full)
  for (int k = TERMS; k > 0; k--) {
    Real shifted = add(a, (Real)k);
    numerator = fma(mul(negate(x), shifted), numerator, denominator);
    denominator = mul(denominator, mul(shifted, (Real)k));
  }
  return mul(x, close_quotient(numerator, denominator));
}

// With x^a = 1 + e and 1 / Gamma(1 + a) = 1 + a h, the 1 cancels on paper:
//
//   Q = -e + (1 + e) a ((1 + a h) S - h).
NM_INLINE Real upper_tail_by_series(Real a, Real x, Real log_x, Real h) {
  Real e = TYPED(nm_expm1)(mul(a, log_x));
  Real bracket = fma(fma(a, h, 1), alternating_sum(a, x), negate(h));
  return fma(fma(a, e, a), bracket, negate(e));
}
