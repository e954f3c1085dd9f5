// Hurwitz's zeta(s, q), the sum of (q + k)^-s over k >= 0, as q^-s times a relative sum.
//
// Only the leading power needs a logarithm in two words. The relative terms are e^-y, with
// y = s ln(1 + k / q), and a relative error d in y moves one by y e^-y d, which is under d / e.
//
// The first N terms are added one by one. With a = q + N, Euler and Maclaurin's formula (DLMF
// 25.11.5) gives the rest of zeta as
//
//   a^(1 - s) (1 / (s - 1) + 1 / (2 a) + the sum over j >= 1 of B_2j / (2j)! (s)_(2j - 1) / a^2j).
//
// Its terms grow with s / a, but the whole rest then fades beside q^-s, as e^(-N s / a). Stopping
// at j = M leaves about ((2M + 1) / (2 pi e N))^(2M + 1) / pi of the result at worst. That is
// 2^-26 for float's N = 3 and M = 5, and 2^-56 for double's N = 7 and M = 11, so the same fixed
// numbers of steps serve all arguments.
#pragma once

#include <core/range.h>
#include <core/reciprocal.h>
#include <exp/core.h>
#include <log/core.h>
#include <nm.h>
#include <zeta/coefficients.h>

enum { DIRECT_TERMS = BY_PRECISION(3, 7), BERNOULLI_TERMS = BY_PRECISION(5, 11) };

// A product that neither overflows nor underflows, for a positive and normal factor.
NM_INLINE Scaled times(Scaled a, Real factor) {
  int n = (int)(leading_word(factor) >> EXPONENT_PLACE) - EXPONENT_BIAS;
  return (Scaled){mul(a.value, split_with_exponent(factor, n).mantissa), a.exponent + n};
}

NM_INLINE Real unscaled(Scaled a) {
  return scale_gradually(a.value, within(a.exponent, 2 * (EXPONENT_BIAS - 1)));
}

// e^y for any y but NaN. Past the limit no relative sum brings the result back into range.
NM_INLINE Scaled wide_exp(Real2 y) {
  bool inside = leading_magnitude(y.hi) < leading_word((Real)1920);
  return exp_scaled((Real2){inside ? y.hi : copy_sign((Real)1920, y.hi), inside ? y.lo : 0});
}

// ln x, for a positive and finite x.hi.
NM_INLINE Real2 log_of_pair(Real2 x) {
  Split split = lowered_if_subnormal(split_near_one(raised_if_subnormal(x.hi)), x.hi);
  Real2 log = log_extended_of_split(split);
  if (magnitude_bits(x.lo) == 0)
    return log;
  return two_sum(log.hi, quotient_plus(x.lo, x.hi, log.lo));
}

// q^-s. The clamp keeps the exponent finite, and leaves an s that takes every q but 1 out of range.
NM_INLINE Scaled inverse_power(Real s, Real2 q) {
  return wide_exp(mul(log_of_pair(q), negate(minimum(s, (Real)0x1p70))));
}

// ln(1 + u) for a finite u >= 0. The rounded sum only chooses the power of two.
NM_INLINE Real log1p_of_positive(Real u) {
  Real sum = add(u, 1);
  int n = (int32_t)(leading_word(sum) - leading_word(TYPED(least_mantissa))) >> EXPONENT_PLACE;
  Real scale = power_of_two(-n);
  return fma((Real)n, BY_PRECISION(LN_2_F32, LN_2_F64),
             log1p_near_zero(fma(u, scale, sub(scale, 1))));
}

// e^-y for y >= 0, where anything below e^-80 is too small to count.
NM_INLINE Real decay(Real y) {
  Scaled power = exp_scaled(negate(minimum(y, 80)));
  return scale_normal(power.value, power.exponent);
}

// The arguments as the relative sum takes them. Below the least q the sum is 1. Past the other
// limits the result is zero or infinite, or the terms that they spoil do not count.
NM_INLINE Real moderate_order(Real s) { return minimum(s, (Real)0x1p60); }
NM_INLINE Real moderate_base(Real q) {
  return minimum(maximum(q, BY_PRECISION(0x1p-60f, 0x1p-120)), BY_PRECISION(0x1p100f, 0x1p1000));
}

// 1 / a for Bernoulli's terms, lowered where s / a is over 32. That keeps them finite, and the rest
// that they belong to is then about e^-96 of the sum, or less.
NM_INLINE Real tamed_inverse(Real s, Real inverse) { return mul(s, inverse) > 32 ? 0 : inverse; }

// (s + 2j - 1) (s + 2j) / a^2, which leads from Bernoulli's term j to the next. `ratio` is s / a.
NM_INLINE Real rising_step(Real ratio, Real inverse, int j) {
  return mul(fma(inverse, (Real)(2 * j - 1), ratio), fma(inverse, (Real)(2 * j), ratio));
}

// The relative sum is as large as q / (s - 1), so it is kept divided by 2^SUM_PLACES.
enum { SUM_PLACES = BY_PRECISION(24, 53) };

// zeta(s, q) q^s / 2^SUM_PLACES, for a finite s > 1 and a finite q > 0.
NM_INLINE Real relative_sum(Real order, Real q) {
  Real s = moderate_order(order), base = moderate_base(q);
  Real step = close_reciprocal(base), direct = 0;
#pragma clang loop unroll_count(2)
  for (int k = DIRECT_TERMS - 1; k > 0; k--)
    direct = add(direct, decay(mul(s, log1p_of_positive(mul((Real)k, step)))));

  Real inverse = tamed_inverse(s, quotient_plus(1, add(base, DIRECT_TERMS), 0));
  Real ratio = mul(s, inverse), series = banked(&TYPED(bernoulli_terms)[BERNOULLI_TERMS - 1]);
#pragma clang loop unroll(full)
  for (int j = BERNOULLI_TERMS - 1; j > 0; j--)
    series = fma(series, rising_step(ratio, inverse, j), banked(&TYPED(bernoulli_terms)[j - 1]));
  Real excess = sub(s, 1);
  Real bracket = fma(fma(series, ratio, (Real)0.5), inverse, close_reciprocal(excess));
  // a^(1 - s) q^s = q (1 + N / q)^(1 - s)
  Real fading = decay(mul(excess, log1p_of_positive(mul((Real)DIRECT_TERMS, step))));
  Real unit = power_of_two(-SUM_PLACES);
  return fma(mul(mul(q, unit), fading), bracket, fma(direct, unit, unit));
}

// leading * sum, for a sum that is divided by 2^SUM_PLACES.
NM_INLINE Real finish_sum(Scaled leading, Real sum) {
  return unscaled(times((Scaled){leading.value, leading.exponent + SUM_PLACES}, sum));
}

// Whether low < x < infinity, for low >= 0.
NM_INLINE bool is_finite_above(Real x, Real low) {
  return bits_of(x) > bits_of(low) && bits_of(x) < bits_of(INFINITY_REAL);
}
