// The factor that both tails share, D = x^a e^-x / Gamma(1 + a). With m = max(a, 1) it is G e^-E:
//
//   G = m^a e^-m / Gamma(1 + a),   E = x - m - a ln(x / m).
//
// G is a smooth function of the shape alone. An absolute error in E is a relative one in D, and E
// reaches 104 in float and 745 in double before D underflows, so it has two words.
#pragma once

#include <core/quotient.h>
#include <incomplete_gamma/coefficients.h>
#include <log/extended.h>
#include <nm.h>
#include <root/newton.h>

// h(a) for 0 <= a <= 1, where 1 / Gamma(1 + a) = 1 + a h(a).
NM_INLINE Real factorial_slope(Real a) { return POLYNOMIAL(a, TYPED(factorial_slope)); }

// G for a >= 1, from 1 / sqrt(a). It tends to 1 / sqrt(2 pi a).
NM_INLINE Real peak_height(Real inverse_root) {
  Real inverse = mul(inverse_root, inverse_root);
  return mul(inverse_root, RATIO_PLUS(inverse, TYPED(peak), TYPED(peak_limit)));
}

// The n of split_near_one.
NM_INLINE int nearest_exponent(Real x) {
  return (int32_t)(leading_word(x) - leading_word(TYPED(least_mantissa))) >> EXPONENT_PLACE;
}

// x = 2^n y, with y within a factor sqrt(2) of m. It takes two steps, as x / m could underflow.
NM_INLINE Split split_near(Real x, Real m) {
  Real raised = raised_if_subnormal(x);
  int n = nearest_exponent(raised);
  n += nearest_exponent(mul(split_with_exponent(raised, n).mantissa, approx_recip(m)));
  return lowered_if_subnormal(split_with_exponent(raised, n), x);
}

// s = d / (2 m + d), for |d| < m: a quotient, and its remainder over the divisor.
NM_INLINE Real2 relative_gap(Real d, Real m) {
  Real2 sum = fast_two_sum(add(m, m), d);
  Real inverse = BY_PRECISION(approx_recip(sum.hi), reciprocal(sum.hi));
  Real s = mul(d, inverse);
  return (Real2){s, mul(fma(negate(s), sum.lo, fma(negate(s), sum.hi, d)), inverse)};
}

// n (ln 2) / 2 + atanh s - s, by the steps of half_log_extended. The pair is not normalised.
NM_INLINE Real2 half_log_less_gap(Real n, Real2 s) {
  Real2 z = two_product(s.hi, s.hi);
  Real2 cube = mul(z, s.hi);
  Real2 factor = cube_factor(z);
  Real small = fma(cube.lo, factor.hi, mul(fma(z.hi, z.hi, z.hi), s.lo));
  small = fma(cube.hi, factor.lo, small);

  Real half_ln2 = BY_PRECISION(LN_2_F32, LN_2_F64) / 2;
  Real hi = fma(n, half_ln2, mul(cube.hi, factor.hi));
  Real dropped = fma(cube.hi, factor.hi, fma(n, half_ln2, negate(hi)));
  Real half_ln2_tail = BY_PRECISION(LN_2_TAIL_F32, LN_2_SHORT_TAIL_F64) / 2;
  return (Real2){hi, add(fma(n, half_ln2_tail, dropped), small)};
}

typedef struct {
  Real2 exponent; // E
  Real log_ratio; // ln(x / m)
} Decay;

// Near x = a the terms of E are about sqrt(2 a E), which for a large shape is too much even for two
// words. So they are cancelled on paper. With x = 2^n y, d = y - m, which is exact, and
// s = d / (y + m), the logarithm is n ln 2 + 2 atanh s, and d - 2 m s = d s. Hence
//
//   E = (x - y) - 2 a (n (ln 2) / 2 + atanh s - s) + (d + 2 (m - a)) s.
//
// For a >= 1 no term is over 15 E.
NM_INLINE Decay decay_of(Real a, Real m, Real x) {
  Split y = split_near(x, m);
  Real d = sub(y.mantissa, m);
  Real2 s = relative_gap(d, m);
  Real2 half_log = half_log_less_gap(y.exponent, s);

  Real2 linear = two_sum(x, negate(y.mantissa));
  Real2 logarithmic = mul(half_log, mul(a, (Real)-2));
  Real2 quadratic = mul(s, fma(sub(m, a), 2, d));
  Real2 partial = two_sum(linear.hi, logarithmic.hi);
  Real2 total = two_sum(partial.hi, quadratic.hi);
  Real low = add(add(add(linear.lo, quadratic.lo), add(partial.lo, total.lo)), logarithmic.lo);

  Real half_log_ratio = add(half_log.hi, add(s.hi, add(half_log.lo, s.lo)));
  return (Decay){fast_two_sum(total.hi, low), add(half_log_ratio, half_log_ratio)};
}
