// The method of erfinv, erfcinv and normcdfinv.
//
// With y = 1 - x^2, erfinv x is x times a smooth function of ln y. Near x = +-1 the result depends
// on y's digits, which a rounded x has lost, so each function forms y from its own argument.
//
// That form serves down to about y = 2^-9, or |x| = 0.999, so one uniform argument in a thousand
// leaves it. In the tail beyond, erfinv is s = sqrt(-ln c) plus a small function of s, where
// c = 1 - |x| is exact.
#pragma once

#include <core/quotient.h>
#include <log/core.h>
#include <nm.h>

// In float it is just over 1 - 0.999^2, so that data which is cut off there takes one path only.
static const Real least_central = BY_PRECISION(0x1.07p-9f, 0x1p-9);

// inverse_f32.c and inverse_f64.c have their own forms of these. The first says which y the central
// form takes. The others are erfinv x / x from y, and |erfinv x| in the tail from c 2^lift,
// which is normal.
NM_INLINE bool is_central(Real y);
NM_INLINE Real central_factor(Real y);
NM_INLINE Real tail_of_normal(Real lifted, int lift);

NM_RARE Real tail_of_subnormal(Real lifted) { return tail_of_normal(lifted, FRACTION_BITS); }

// For a c that is zero, negative or NaN.
NM_INLINE Real pole_or_nan(Real c) { return c == 0 ? INFINITY_REAL : NAN_REAL; }

// erfinv x times a factor, for any c that the central form leaves. Each path signs its own result,
// so that all meet at one point, which a GPU pays for.
NM_INLINE Real inverse_in_tail(Real c, Real x, Real factor) {
  if (rarely(!(c >= BY_PRECISION(0x1p-126f, 0x1p-1022)))) {
    // Lifted first, as a comparison may read a subnormal as zero where the arithmetic does not.
    Real lifted = mul(c, power_of_two(FRACTION_BITS));
    return copy_sign(lifted > 0 ? mul(tail_of_subnormal(lifted), factor) : pole_or_nan(lifted), x);
  }
  Real size = tail_of_normal(c, 0);
  return flip_sign(factor == 1 ? size : mul(size, factor), leading_word(x));
}

NM_PUBLIC Real TYPED(nm_erfinv)(Real x) {
  Real y = fma(negate(x), x, 1);
  if (rarely(!is_central(y)))
    return inverse_in_tail(sub(1, absolute(x)), x, 1);
  return mul(x, central_factor(y));
}

// erfcinv q = erfinv(1 - q), and y = q (2 - q) = q + q x.
NM_PUBLIC Real TYPED(nm_erfcinv)(Real q) {
  Real x = sub(1, q), y = fma(q, x, q);
  if (rarely(!is_central(y)))
    return inverse_in_tail(minimum(q, sub(2, q)), x, 1);
  return mul(x, central_factor(y));
}

// The c of normcdfinv p = sqrt 2 erfinv(2p - 1).
NM_INLINE Real both_tails(Real p) { return minimum(add(p, p), fma(p, -2, 2)); }
