// Temme's uniform expansion (DLMF 8.12), for a large shape and an x near it, where a continued
// fraction would need a depth that grows with the shape. With E and G from leading_term.h, and
// eta = sqrt(2 E / a) with the sign of x - a,
//
//   Q = erfc(eta sqrt(a / 2)) / 2 + G e^-E (b(0) + b(1) eta + b(2) eta^2 + ...).
//
// It comes from integrating e^(-a t^2 / 2) f(t) by parts again and again, where f(eta) is
// eta / (x / a - 1). So the Taylor coefficients f(n) of that one function give every power of 1 /
// a:
//
//   b(n) = f(n + 1) + (n + 2) b(n + 2) / a.
#pragma once

#include <incomplete_gamma/coefficients.h>
#include <nm.h>
#include <root/newton.h>

// Outside this region the continued fraction is no slower than it is for a small shape.
NM_INLINE bool is_near_large_shape(Real a, Real exponent) {
  return a >= BY_PRECISION(8, 32) && exponent < 3;
}

NM_INLINE Real uniform_series(Real eta, Real inverse_shape) {
  enum { COUNT = sizeof TYPED(uniform_terms) / sizeof(Real) };
  Real next = banked(&TYPED(uniform_terms)[COUNT - 2]);
  Real after_next = banked(&TYPED(uniform_terms)[COUNT - 1]);
  Real sum = fma(after_next, eta, next);
#pragma clang loop unroll(full)
  for (int n = COUNT - 3; n >= 0; n--) {
    Real b = fma(mul((Real)(n + 2), inverse_shape), after_next, banked(&TYPED(uniform_terms)[n]));
    sum = fma(sum, eta, b);
    after_next = next;
    next = b;
  }
  return sum;
}

// The tail on x's side of a, over e^-E. The floor under E is too low to change it.
NM_INLINE Real tail_by_expansion(Real exponent, Real inverse_root, Real height, bool upper) {
  Real z = moderate_sqrt(maximum(exponent, (Real)BY_PRECISION(0x1p-60, 0x1p-120)));
  Real eta = mul(mul(z, inverse_root), upper ? TYPED(root_two) : -TYPED(root_two));
  Real series = uniform_series(eta, mul(inverse_root, inverse_root));
  return fma(upper ? height : negate(height), series, mul(TYPED(nm_erfcx)(absolute(z)), (Real)0.5));
}
