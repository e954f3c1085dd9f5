// The lower tail over the power term, for an x that is not far above the mean:
//
//   I_x(a, b) = x^a y^b / B(a, b) * (a + 1) / (a f).
//
// f is the even part of the continued fraction DLMF 8.17.22. As DiDonato and Morris (1992) showed,
// its terms do not cancel if they are written with lambda = a - (a + b) x:
//
//   f = lambda + 1 + alpha_1 / (beta_1 + alpha_2 / (beta_2 + ...)),
//   alpha_n = n (b - n) x * (a + b + n - 1) x / (a + 2 n - 1) * ratio_(n-1),
//   beta_n = n + n (b - n) x / (a + 2 n - 1) + ratio_n (lambda + 1 + n (1 + y)),
//   ratio_n = (a + n) / (a + 2 n + 1), but ratio_0 = 1.
//
// The shapes, lambda, n and f are all multiplied by power.h's unit.
#pragma once

#include <beta/power.h>

typedef struct {
  Real a, b, x, y, lambda;
} Point;

// A loop ends at a term this small, relative to its sum.
static const Real negligible_term = BY_PRECISION(0x1p-24f, 0x1p-53);

enum { MOST_FRACTION_STEPS = BY_PRECISION(40, 128), TAYLOR_TERMS = BY_PRECISION(30, 52) };

// Joined by `&`, the two tests of a loop cost one branch.
NM_INLINE bool is_unfinished(Real term, Real tolerance, Real n, Real last_n) {
  return (int)(absolute(term) > tolerance) & (int)(leading_word(n) < leading_word(last_n));
}

// Steed's method, which sums the differences between the convergents. They are summed apart from
// the first term, whose last place is often the larger.
NM_INLINE Real continued_fraction(Point at) {
  Real first = add(at.lambda, unit), p = add(at.a, unit), slope = add(at.y, 1);
  Real b_x = mul(at.b, at.x), s_x = fma(sub(at.a, unit), at.x, b_x);
  Real inverse = close_recip(p), ratio = 1;
  Real quotient = 0, carry = 1, sum = 0, n = 0;
  Real first_tolerance = mul(first, negligible_term);
  bool goes_on = true;
#pragma clang loop unroll(disable)
  while (goes_on) {
    n = add(n, unit);
    Real shared = mul(n, fma(negate(n), at.x, b_x));
    Real alpha = mul(mul(shared, ratio), mul(fma(n, at.x, s_x), inverse));
    Real beta = fma(shared, inverse, n);
    inverse = close_recip(fma(n, 2, p));
    ratio = mul(add(at.a, n), inverse);
    beta = fma(ratio, fma(n, slope, first), beta);

    // The quotient of the last two convergents' denominators.
    quotient = close_recip(fma(alpha, quotient, beta));
    Real difference = mul(mul(alpha, quotient), carry);
    carry = mul(negate(quotient), difference);
    sum = add(sum, difference);
    goes_on = is_unfinished(difference, fma(sum, negligible_term, first_tolerance), n,
                            MOST_FRACTION_STEPS * unit);
  }
  return add(first, sum);
}

// At the mean the fraction's steps grow as the cube root of the smaller shape. So if both shapes
// are over this, it starts two standard deviations below the mean, where their number is bounded.
static const Real large_shape = 128;

// The density from x down to x - e x y, over that at x, is G(h) for h from 0 to 1:
//   G(h) = (1 - h u)^(a - 1) (1 + h v)^(b - 1),   u = e y,  v = e x.
// It is near e^(-2 h^2) at the steepest. Its Taylor terms follow from the differential equation
//   (1 - h u) (1 + h v) G' = -(k0 + k1 h) G.
// The result has the integral of G in `hi`, and G(1) in `lo`.
NM_RARE Real2 integrate_density(Real u, Real v, Real k0, Real k1) {
  Real skew = sub(v, u), u_v = mul(u, v);
  Real before = 0, term = 1, over_next = 1, integral = 1, end = 1;
#pragma clang loop unroll(disable)
  for (int step = 0; step < TAYLOR_TERMS; step++) {
    Real n = (Real)step;
    Real next = fma(fma(sub(n, 1), u_v, negate(k1)), before, mul(negate(fma(n, skew, k0)), term));
    before = term;
    term = mul(next, over_next);
    over_next = close_recip(add(n, 2));
    integral = fma(term, over_next, integral);
    end = add(end, term);
  }
  return (Real2){integral, end};
}

// (a + 1) / f
NM_INLINE Real tail_over_power(Point at) {
  // Of the tail at x, the part down to where the fraction starts, and the weight of the rest.
  Real near_part = 0, weight = add(at.a, unit);
  if (rarely(minimum(at.a, at.b) > large_shape * unit)) {
    Real x_y = mul(at.x, at.y), variance = mul(add(at.a, at.b), x_y);
    Real distance = sub(mul(square_root(mul(variance, unit)), 2), at.lambda);
    if (distance > 0) {
      Real e = close_quotient(distance, variance), u = mul(e, at.y), v = mul(e, at.x);
      Real k0 = mul(mul(e, 1 / unit), fma(sub(at.x, at.y), unit, at.lambda));
      Real k1 = mul(mul(e, 1 / unit), fma(mul(e, x_y), -2 * unit, distance));
      Real2 density = integrate_density(u, v, k0, k1);
      near_part = mul(mul(mul(e, 1 / unit), at.a), density.hi);
      weight = mul(mul(weight, density.lo), mul(sub(1, u), add(1, v)));
      at.x = fma(negate(u), at.x, at.x);
      at.y = fma(v, at.y, at.y);
      at.lambda = add(at.lambda, distance);
    }
  }
  return add(near_part, close_quotient(weight, continued_fraction(at)));
}
