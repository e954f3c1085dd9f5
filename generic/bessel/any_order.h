// Jn and Yn from orders 0 and 1, by the recurrence f(k - 1) + f(k + 1) = 2k/x f(k). It is stable
// upwards for Y, and for J up to the order x; beyond, J runs downwards (Miller's method).
#pragma once

#include <bessel/second_kind.h>

// The time grows with the order, so a larger one gives NaN.
enum { LARGEST_ORDER = 1024 };

// 2/x has two words, or its one rounding would shift the phase at every step.
NM_INLINE Real recur_upwards(int n, Real x, Real behind, Real here) {
  Real step = divide((Real)2, x);
  Real step_tail = mul(fma(-step, x, (Real)2), mul(step, (Real)0.5));
  for (int k = 1; k < n; k++) {
    Real ahead = fma(fma((Real)k, step, mul((Real)k, step_tail)), here, -behind);
    behind = here;
    here = ahead;
  }
  return here;
}

// Runs on g(k) = f(k) / (x/2)^k, which needs no division and grows by at most k a step however
// small x is. `wanted` is f(n) on the scale of the current g, in two words because repeated
// products with one factor may all round the same way.
NM_INLINE Real recur_downwards(int n, Real x, Real j0, Real j1) {
  // The lift keeps the low word of `wanted` normal for as long as the result is.
  const Real growth_limit = 0x1p30f, lift = 0x1p70f;
  Real half = mul(x, (Real)0.5);
  Real2 square = two_product(half, half);
  Real behind = 0, here = 1;
  Real2 wanted = {0, 0};
  for (int k = n + SETTLING_STEPS + (int)x / 4; k > 0; k--) {
    wanted = mul(k == n ? (Real2){mul(here, lift), 0} : wanted, half);
    Real ahead = fma(-square.hi, behind, fma((Real)k, here, mul(-square.lo, behind)));
    Real scale = absolute(ahead) > growth_limit ? 1 / growth_limit : 1;
    behind = mul(here, scale);
    here = mul(ahead, scale);
    wanted = (Real2){mul(wanted.hi, scale), mul(wanted.lo, scale)};
  }
  // J0 and J1 have no zero in common, so a least-squares fit to both gives the scale.
  Real first = mul(behind, half);
  Real fit = divide(fma(j0, here, mul(j1, first)), fma(here, here, mul(first, first)));
  return mul(mul(add(wanted.hi, wanted.lo), fit), 1 / lift);
}

NM_INLINE bool is_served(int order, Real x) {
  return order >= -LARGEST_ORDER && order <= LARGEST_ORDER && !is_nan(x);
}

NM_INLINE Real first_kind_of_order(int order, Real x) {
  if (rarely(!is_served(order, x)))
    return NAN_F32;
  int n = __builtin_abs(order);
  Real size = absolute(x);
  Real j0 = first_kind(0, size), j1 = first_kind(1, size);
  Real result;
  if (n < 2 || is_infinite(x))
    result = n == 0 ? j0 : j1;
  else if (size < (Real)n)
    result = recur_downwards(n, size, j0, j1);
  else
    result = recur_upwards(n, size, j0, j1);
  return negate_if_odd(result, (order < 0) != sign_bit(x) ? n : 0);
}

NM_INLINE Real second_kind_of_order(int order, Real x) {
  if (rarely(!is_served(order, x) || (sign_bit(x) && magnitude_bits(x) != 0)))
    return NAN_F32;
  int n = __builtin_abs(order);
  Real y0 = second_kind(0, x), y1 = second_kind(1, x);
  Real result = n == 0 ? y0 : y1;
  if (n >= 2 && !is_infinite(x)) {
    result = recur_upwards(n, x, y0, y1);
    // After an overflow the recurrence subtracts infinities.
    if (!is_finite(result))
      result = -INFINITY_F32;
  }
  return negate_if_odd(result, order < 0 ? n : 0);
}
