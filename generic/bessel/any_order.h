// Jn and Yn from orders 0 and 1, by the recurrence f(k - 1) + f(k + 1) = 2k/x f(k), which both
// obey.
//
// While the order k is below x, J and Y oscillate with one amplitude, and a rounding error stays
// the size that it had. Past x, J falls and Y grows ever faster, and an error, which is a mix of
// the two, grows as Y does. So Y can always run upwards, but J only up to the order x. Beyond, J
// runs downwards, where it is the one that grows (Miller's method).
//
// Each step adds a rounding error, so the table's bounds grow with the order.
#pragma once

#include <bessel/first_kind.h>
#include <bessel/high_order.h>
#include <bessel/second_kind.h>
#include <core/magnitude.h>

// The time grows with the order too, so high_order.h serves beyond this one.
enum { LAST_LOW_ORDER = 1024 };

// f(n) from f(0) and f(1). The factor 2/x has two words: one rounding of it would act as a change
// of x, and so shift the phase the same way at every step.
NM_INLINE Real recur_upwards(int n, Real x, Real behind, Real here) {
  Real step = divide((Real)2, x);
  // (2 - step x) / x
  Real step_tail = mul(fma(negate(step), x, (Real)2), mul(step, (Real)0.5));
  for (int k = 1; k < n; k++) {
    Real ahead = fma(fma((Real)k, step, mul((Real)k, step_tail)), here, negate(behind));
    behind = here;
    here = ahead;
  }
  return here;
}

// Jn(x) for 0 <= x < n.
//
// 1. Start above n with the values 0 and 1. They are some mix of J and Y, whose Y part dies away on
//    the way down, so from n on f is J times an unknown scale. The part dies slowest where x is
//    near n; there `settling_steps` + x/4 steps leave less than a last place of it.
// 2. Run on g(k) = f(k) / (x/2)^k, for which g(k - 1) = k g(k) - (x/2)^2 g(k + 1). That needs no
//    division, and grows by at most k a step however small x is. Whenever g passes `growth_limit`,
//    everything is scaled down by it, so the squares of step 4 stay finite.
// 3. At k = n, keep g(n) in `wanted`. One factor x/2 in each of the n steps that remain makes that
//    f(n). It has two words, because repeated products with one factor may all round the same way.
// 4. At the end f(0) = g(0) and f(1) = g(1) x/2, and the known J0 and J1 give the scale.
NM_INLINE Real recur_downwards(int n, Real x, Real j0, Real j1) {
  const int settling_steps = BY_PRECISION(10, 20);
  // The lift keeps the low word of `wanted` normal for as long as the result is not zero.
  const Real growth_limit = 0x1p30f, lift = 0x1p70f;
  Real half = mul(x, (Real)0.5);
  Real2 square = two_product(half, half);
  Real behind = 0, here = 1;
  Real2 wanted = {0, 0};
  for (int k = n + settling_steps + (int)x / 4; k > 0; k--) {
    wanted = mul(k == n ? (Real2){mul(here, lift), 0} : wanted, half);
    Real ahead = fma(negate(square.hi), behind, fma((Real)k, here, mul(negate(square.lo), behind)));
    Real scale = absolute(ahead) > growth_limit ? 1 / growth_limit : 1;
    behind = mul(here, scale);
    here = mul(ahead, scale);
    wanted = (Real2){mul(wanted.hi, scale), mul(wanted.lo, scale)};
  }
  // Either of J0 and J1 may be near a zero, but never both, so the scale is the least-squares fit
  // (J0 f(0) + J1 f(1)) / (f(0)^2 + f(1)^2).
  Real first = mul(behind, half);
  Real fit = divide(fma(j0, here, mul(j1, first)), fma(here, here, mul(first, first)));
  return mul(mul(add(wanted.hi, wanted.lo), fit), 1 / lift);
}

NM_INLINE bool is_negative(Real x) { return sign_bit(x) && magnitude_bits(x) != 0; }

NM_INLINE bool is_high(int order) { return (uint32_t)magnitude_of(order) > LAST_LOW_ORDER; }

// For an x at which the function is not NaN.
NM_RARE Real of_signed_high_order(Kind kind, int order, Real x) {
  // Unsigned, for the sake of INT_MIN.
  uint32_t n = (uint32_t)magnitude_of(order);
  bool flips = (order < 0) != (kind == FIRST_KIND && sign_bit(x));
  return negate_if_odd(of_high_order(kind, n, absolute(x)), flips ? n : 0);
}

// An odd order changes the sign when it is negative, and again when x is.
NM_LONG Real first_kind_of_order(int order, Real x) {
  if (is_nan(x))
    return NAN_REAL;
  if (rarely(is_high(order)))
    return of_signed_high_order(FIRST_KIND, order, x);
  int n = (int)magnitude_of(order);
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

NM_LONG Real second_kind_of_order(int order, Real x) {
  if (is_nan(x) || is_negative(x))
    return NAN_REAL;
  if (rarely(is_high(order)))
    return of_signed_high_order(SECOND_KIND, order, x);
  int n = (int)magnitude_of(order);
  Real y0 = second_kind(0, x), y1 = second_kind(1, x);
  Real result = n == 0 ? y0 : y1;
  if (n >= 2 && !is_infinite(x)) {
    result = recur_upwards(n, x, y0, y1);
    // After an overflow the recurrence subtracts infinities.
    if (!is_finite(result))
      result = -INFINITY_REAL;
  }
  return negate_if_odd(result, order < 0 ? n : 0);
}
