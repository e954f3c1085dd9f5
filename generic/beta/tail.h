// Either tail of the beta distribution, to a small relative error.
//
// By I_x(a, b) = 1 - I_(1-x)(b, a), x is at most 1/2, so that it is exact and y = 1 - x is not
// small. fraction.h gives the tail on x's side of the mean, which here counts a shape under 3/2 as
// 3/2. The other tail is 1 less that one, and is over 1/3 unless it is the upper tail of a small a.
//
// That case is different: nearly all the weight may lie below x, and the upper tail's own fraction
// converges ever more slowly toward x = 0. So below the pivot (3/2) / (b + 6) it is the tail at the
// pivot, plus the integral of the density up to there.
#pragma once

#include <beta/fraction.h>
#include <exp/expm1.h>
#include <log/of_sum.h>

static const Real small_shape = (Real)1.5;

enum { MOST_SERIES_TERMS = BY_PRECISION(16, 32) };

// The integral of t^(a - 1) (1 - t)^(b - 1) from x to the pivot c, over c^a (1 - c)^b. The
// binomial series of the second factor gives, with rho = x / c,
//   (1 - c)^-b * sum of (1 - b)_n c^n / n! * (1 - rho^(a + n)) / (a + n).
NM_INLINE Real integral_to_pivot(Real a, Real b, Real x, Real pivot) {
  Scaled scaled_rho = over(scaled_magnitude(x), scaled_normal(pivot));
  Real rho = unscaled(scaled_rho), gap = sub(1, rho);

  // (1 - rho^a) / a has reached its limit long before a is this small.
  a = maximum(a, BY_PRECISION(0x1p-40f, 0x1p-80));
  Real rise =
      negate(join_expm1(expm1_parts(maximum(mul(a, log_of_split(split_of(scaled_rho))), -50))));
  Real first = close_quotient(rise, a);

  Real b_c = mul(b, pivot), coefficient = 1, sum = 0, n = 0;
  bool goes_on = true;
#pragma clang loop unroll(disable)
  while (goes_on) {
    n = add(n, 1);
    Real power = add(a, n);
    // One reciprocal serves for both n and a + n.
    Real shared = mul(mul(coefficient, fma(n, pivot, negate(b_c))), close_recip(mul(n, power)));
    coefficient = mul(shared, power);
    rise = fma(rho, rise, gap);
    Real term = mul(shared, rise);
    sum = add(sum, term);
    // On this scale the whole tail is over 1/20.
    goes_on = is_unfinished(term, negligible_term / 8, n, MOST_SERIES_TERMS);
  }
  Scaled growth = exp_scaled(mul(negate(b), log_of_sum(fast_two_sum(1, negate(pivot)))));
  return mul(add(first, sum), scale_normal(growth.value, growth.exponent));
}

// For positive and finite shapes, and 0 < x < 1.
NM_INLINE Real tail_inside(Real a, Real b, Real x, bool wants_upper, int lift) {
  if (x > (Real)0.5) {
    Real first = a;
    a = b;
    b = first;
    x = sub(1, x);
    wants_upper = !wants_upper;
  }
  // Here only the product b x counts. Moving a factor across keeps the pivot a normal number.
  const Real excess = BY_PRECISION(0x1p24f, 0x1p64);
  if (b > BY_PRECISION(0x1p104f, 0x1p960) && x < BY_PRECISION(0x1p-80f, 0x1p-900)) {
    b = mul(b, 1 / excess);
    x = mul(x, excess);
  }

  Real pivot = mul(quick_recip(fma(b, unit, 6 * unit)), small_shape * unit);
  bool needs_integral = a < small_shape && wants_upper && x < pivot;
  Real start = needs_integral ? pivot : x;

  Shapes shapes = shapes_of((Real2){a, 0}, (Real2){b, 0});
  Real2 lambda = below_mean(shapes.a.hi, shapes.b.hi, start);
  bool is_far_up = a < small_shape ? mul(add(b, small_shape), x) > small_shape : lambda.hi < 0;
  bool finds_upper = (a < small_shape && wants_upper) || (b >= small_shape && is_far_up);
  Scaled power = power_term(shapes, start, lambda);

  Real tail = 0, whole = power_of_two(lift);
  if (power.value != 0) {
    Real y = sub(1, start);
    Real ratio =
        tail_over_power(finds_upper ? (Point){shapes.b.hi, shapes.a.hi, y, start, negate(lambda.hi)}
                                    : (Point){shapes.a.hi, shapes.b.hi, start, y, lambda.hi});
    if (needs_integral)
      ratio = fma(b, integral_to_pivot(a, b, x, pivot), ratio);
    // The power term lacks the factor a b, and the ratio one over the shape of its own side.
    Scaled other_shape = scaled_magnitude(finds_upper ? a : b);
    power.exponent += lift;
    tail = minimum(unscaled(times(times(power, other_shape), scaled_normal(ratio))), whole);
  }
  return finds_upper == wants_upper ? tail : sub(whole, tail);
}

// Whether the shapes are not negative, and x is in [0, 1].
NM_INLINE bool is_in_domain(Real a, Real b, Real x) {
  return !is_nan(a) && !is_nan(b) && !is_negative(a) && !is_negative(b) && !is_negative(x) &&
         magnitude_bits(x) <= bits_of((Real)1);
}

// A shape of zero or infinity puts all the weight at one end, unless the other shape pulls as hard.
NM_RARE Real tail_at_limits(Real a, Real b, Real x, bool wants_upper) {
  if (!is_in_domain(a, b, x) || (counts_as_zero(a) && counts_as_zero(b)) ||
      (is_infinite(a) && is_infinite(b)))
    return NAN_REAL;
  if (counts_as_zero(x) || x == 1)
    return (x == 1) != wants_upper ? 1 : 0;
  return (counts_as_zero(a) || is_infinite(b)) != wants_upper ? 1 : 0;
}

NM_INLINE bool is_positive_below(Real x, Real limit) {
  return bits_of(x) < bits_of(limit) && !counts_as_zero(x);
}

// The tail times 2^lift, by which the inverse sees all the digits of a subnormal one.
NM_LONG Real beta_tail(Real a, Real b, Real x, bool wants_upper, int lift) {
  if (rarely(!is_positive_below(a, INFINITY_REAL) || !is_positive_below(b, INFINITY_REAL) ||
             !is_positive_below(x, 1)))
    return mul(tail_at_limits(a, b, x, wants_upper), power_of_two(lift));
  return tail_inside(a, b, x, wants_upper, lift);
}
