// The quantile of a shape under 1, where it is small. It is then near the root of the series' first
// term,
//
//   x0 = (P Gamma(1 + a))^(1 / a),
//
// which magnifies a rounding of P by 1 / a. So this path never computes P: it takes ln x0 in two
// words, and solves for the small number u = ln(x / x0). With S from small_shape.h,
//
//   u + ln(1 - a S(x)) / a = 0.
#pragma once

#include <incomplete_gamma/newton.h>
#include <incomplete_gamma/tail.h>

// Up to this x0, u and x are under 0.348, as exp_near_zero needs.
static const Real largest_first_root = 0.25f;

// ln P, for a P that is the given tail or 1 less that. The tail is at most 1/2, and `split` is
// its split. With P = 2^n (1 + d), d is exact though P may not be.
NM_INLINE Real2 log_of_lower_tail(Real tail, Split split, bool upper) {
  Real n = split.exponent, d = sub(split.mantissa, 1);
  if (upper) {
    bool is_halved = tail > 1 - TYPED(least_mantissa);
    n = is_halved ? -1 : 0;
    d = is_halved ? fma(tail, -2, 1) : negate(tail);
  }
  Real2 s = relative_gap(d, 1), rest = half_log_less_gap(n, s);
  Real2 sum = two_sum(rest.hi, s.hi);
  return fast_two_sum(add(sum.hi, sum.hi), mul(add(add(sum.lo, s.lo), rest.lo), 2));
}

// x0, from ln P and the h of factorial_slope.
NM_INLINE Scaled first_root(Real a, Real2 log_lower, Real h) {
  Real inverse = close_quotient(1, a);
  Real quotient = mul(log_lower.hi, inverse);
  Real remainder = add(fma(negate(quotient), a, log_lower.hi), log_lower.lo);
  Real rest = mul(sub(log1p_near_zero(mul(a, h)), remainder), inverse);
  return decayed(two_sum(negate(quotient), rest));
}

// u, from the first terms of its series in y = x0 / (a + 1): y + y^2 (2 a + 3) / (2 a + 4). It is
// within 0.01 up to largest_first_root, and is the first guess for some larger quantiles too.
NM_INLINE Real guess_growth(Real a, Real x0) {
  Real y = mul(x0, approx_recip(add(a, 1)));
  Real second = fma(approx_recip(add(a, 2)), (Real)-0.5, 1);
  return mul(y, approx_recip(fma(negate(second), y, 1)));
}

// Out of line, or two steps would keep all the coefficients in registers between them.
NM_LONG Real improved_growth(Real a, Real x0, Real u) {
  Real x = mul(x0, exp_near_zero(u));
  Real loss = mul(a, alternating_sum(a, x));
  Real miss = add(u, close_quotient(log1p_near_zero(negate(loss)), a));
  Real slope = close_quotient(exp_near_zero(negate(x)), sub(1, loss));
  Real bend = fma(a, sub(1, slope), negate(x));
  Real bend_slope = negate(fma(mul(a, slope), bend, x));
  return add(u, fourth_order_step(close_quotient(negate(miss), slope), bend, bend_slope));
}

// One step is enough for float, and two for double.
NM_INLINE Real small_quantile(Real a, Scaled first) {
  Real x0 = scale_gradually(first.value, first.exponent);
  Real u = improved_growth(a, x0, guess_growth(a, x0));
  if (REAL_BITS == 64)
    u = improved_growth(a, x0, u);
  return scale_gradually(mul(first.value, exp_near_zero(u)), first.exponent);
}
