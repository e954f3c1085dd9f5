// zeta(s, q) for an integer s >= 2 and a negative q that is no integer. The terms for k < 0 would
// complete a sum over all integers, so with a the distance from q to the nearest integer,
//
//   even s:  zeta(s, q) =    (zeta(s, a) + zeta(s, 1 - a)) - zeta(s, 1 - q)
//   odd s:   zeta(s, q) = +-(zeta(s, a) - zeta(s, 1 - a)) + zeta(s, 1 - q),
//
// with the sign of q less that integer. The time does not depend on q. The bracket is summed as in
// hurwitz.h, with each power (a + k)^-p weighted by 1 +- ((a + k) / (1 - a + k))^p. So the
// difference keeps a relative error where a is near 1/2, and only the last addition cancels.
#pragma once

#include <zeta/hurwitz.h>

// 1 - e^-y for y >= 0.
NM_INLINE Real shortfall_of(Real y) { return negate(TYPED(nm_expm1)(negate(minimum(y, 80)))); }

// 1 +- r, from the shortfall 1 - r.
NM_INLINE Real weight_of(Real shortfall, bool is_odd) {
  return is_odd ? shortfall : sub(2, shortfall);
}

// 1 - r1 r2, from 1 - r1 and 1 - r2.
NM_INLINE Real joint_shortfall(Real first, Real second) {
  return fma(sub(1, first), second, first);
}

// Euler and Maclaurin's factor of (a + N)^(1 - s), with each power weighted. `shortfall` comes in
// as that of the power s - 1.
NM_INLINE Real paired_rest(Real s, Real whole_inverse, Real gap, Real shortfall, bool is_odd) {
  Real relative_gap = mul(gap, whole_inverse);
  Real once = quotient_plus(relative_gap, add(relative_gap, 1), 0);
  Real twice = joint_shortfall(once, once);
  Real inverse = tamed_inverse(s, whole_inverse);
  Real sum = mul(mul(inverse, (Real)0.5), weight_of(joint_shortfall(shortfall, once), is_odd));
  Real integral = mul(close_reciprocal(sub(s, 1)), weight_of(shortfall, is_odd));
  Real ratio = mul(s, inverse), term = mul(ratio, inverse);
#pragma clang loop unroll(full)
  for (int j = 1; j <= BERNOULLI_TERMS; j++) {
    shortfall = joint_shortfall(shortfall, twice);
    sum = fma(mul(term, banked(&TYPED(bernoulli_terms)[j - 1])), weight_of(shortfall, is_odd), sum);
    term = mul(term, rising_step(ratio, inverse, j));
  }
  return add(integral, sum);
}

// The bracket times a^s, for 0 < a <= 1/2.
NM_RARE Real paired_sum(Real order, Real distance, bool is_odd) {
  Real s = moderate_order(order), a = moderate_base(distance);
  Real step = close_reciprocal(a), gap = fma(a, -2, 1);
  Real sum = 0;
  // From the least term up. The first round starts the rest, whose power is s - 1.
#pragma clang loop unroll(disable)
  for (int k = DIRECT_TERMS; k >= 0; k--) {
    Real power = k == DIRECT_TERMS ? sub(s, 1) : s;
    Real inverse = close_reciprocal(add(a, (Real)k));
    Real term = decay(mul(power, log1p_of_positive(mul((Real)k, step))));
    Real shortfall = shortfall_of(mul(power, log1p_of_positive(mul(gap, inverse))));
    Real factor = k == DIRECT_TERMS ? mul(a, paired_rest(s, inverse, gap, shortfall, is_odd))
                                    : weight_of(shortfall, is_odd);
    sum = fma(term, factor, sum);
  }
  return sum;
}

// The result, from the leading power at a, zeta(s, 1 - q), and q less the nearest integer. The
// first two may have a factor in common.
NM_INLINE Real reflected_sum(Real s, Scaled leading, Real beyond, Real offset, bool is_odd) {
  if (is_odd && absolute(offset) == (Real)0.5)
    return beyond;
  Real bracket = unscaled(times(leading, paired_sum(s, absolute(offset), is_odd)));
  Real signed_bracket = is_odd ? copy_sign(bracket, offset) : bracket;
  if (is_infinite(bracket))
    return signed_bracket;
  return add(signed_bracket, is_odd ? beyond : negate(beyond));
}
