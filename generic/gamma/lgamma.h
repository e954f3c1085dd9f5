// ln |Gamma(x)|, within 5 ULP in float and 4.5 in double, beside its zeros too.
//
// A positive x has three regions.
//   From 1/2 to 8: y (y - 1) / D(x) with y = x - 1, which is exact at the zeros 1 and 2.
//   Below 1/2: that form at 1 + x, less ln x.
//   From 8 on: Stirling's series.
// So has a negative x = -a.
//   Below 2: the recurrence, up to the first form.
//   Then, as far as a number can lie near a zero: negative_zeros.h.
//   Beyond: the reflection ln |Gamma(x)| = ln pi - ln |sin(pi a)| - ln Gamma(1 + a).
#pragma once

#include <core/range.h>
#include <gamma/negative_zeros.h>
#include <gamma/reflection.h>
#include <gamma/stirling.h>
#include <log/core.h>
#include <log/of_sum.h>
#include <nm.h>

// lgamma_f32.c and lgamma_f64.c each join the regions with their own logarithm.
NM_INLINE Real log_gamma_of_positive(Real x);

// ln Gamma(x), for 1/2 <= x <= 8. D is y/2 + 7/4 plus a ratio of polynomials, which is at most a
// sixth of D. The ratio is in x, since its terms would cancel at a negative y.
NM_INLINE Real log_gamma_near_zeros(Real x) {
  Real y = sub(x, 1);
  return close_quotient(fma(y, y, negate(y)),
                        fma(y, (Real)0.5, RATIO_PLUS(x, TYPED(lgamma_divisor), (Real)1.75)));
}

// (x - 1/2) (ln x - 1) + ln sqrt(2 pi) - 1/2 + S(1 / x^2) / x, where S = 1/12 - 1 / (360 x^2) + ...
// Grouped so, every term is positive, and the product overflows only where the result does.
NM_INLINE Real stirling_series(Real x, Real log_less_one) {
  Real inverse = rough_reciprocal(x);
  Real series = POLYNOMIAL(mul(inverse, inverse), TYPED(lgamma_series));
  Real small = fma(inverse, series, TYPED(lgamma_constant));
  return fma(sub(x, (Real)0.5), log_less_one, small);
}

// ln Gamma(1 + a) - ln sqrt(2 pi), as a large term and a small one. What rounding takes from t
// comes back times the slope, ln t.
NM_INLINE Real2 log_factorial(Real a) {
  Real t = add(a, (Real)0.5);
  Real2 log_t = log_extended(t);
  Real2 leading = mul((Real2){sub(log_t.hi, 1), log_t.lo}, t);
  Real lo = fma(sub(a, sub(t, (Real)0.5)), log_t.hi, leading.lo);
  return (Real2){leading.hi, stirling_correction(a, lo)};
}

// For a = n + r, where the result is over 3 in size. The two logarithms may still cancel in part,
// so their large terms meet in one fma.
NM_INLINE Real log_gamma_by_reflection(Real a, Real r) {
  Real2 factorial = log_factorial(a);
  Split sine = split_near_one(sinpi_reduced(absolute(r)));
  Real large = fma(sine.exponent, BY_PRECISION(LN_2_F32, LN_2_F64), factorial.hi);
  Real small = add(factorial.lo, log1p_near_zero(sub(sine.mantissa, 1)));
  return sub(sub(TYPED(log_root_half_pi), small), large);
}

// |Gamma(-a)| is Gamma(2 - a) / (a (1 - a)) below 1, and Gamma(3 - a) / (a (a - 1) (2 - a)) from
// there to 2. The logarithm of the numerator is small, and flat enough to take a rounded argument.
NM_INLINE Real2 recurrence_divisor(Real a) {
  return mul(two_product(a, absolute(sub(a, 1))), a < 1 ? 1 : sub(2, a));
}
NM_INLINE Real log_recurrence_numerator(Real a) {
  return log_gamma_near_zeros(sub(a < 1 ? 2 : 3, a));
}

// For a finite x that is negative or subnormal, and not zero.
NM_RARE Real log_gamma_of_unusual(Real x) {
  // -ln |x|
  if (is_tiny(x))
    return negate(log_of_split(lowered_if_subnormal(split_near_one(raised_if_subnormal(x)), x)));
  Real a = negate(x), r = less_nearest_integer(a);
  if (r == 0)
    return INFINITY_REAL;
  // From 12 on, only a double that is very close to a pole can be near a zero.
  if (a >= (absolute(r) < (Real)0x1p-20 ? last_tabled_zero : 12))
    return log_gamma_by_reflection(a, r);
  // The other forms share their logarithm: each is addend + sign ln(argument).
  Real2 argument;
  Real sign = -1, addend = 0;
  if (a > 3) {
    argument = inverse_gamma_by_later_zero(a, r);
  } else if (a > 2) {
    // The sum is under 2^FRACTION_BITS, so its steps are exact in this order too.
    argument = fast_two_sum(1, gamma_less_one_by_first_zeros(a));
    sign = 1;
  } else {
    argument = recurrence_divisor(a);
    addend = log_recurrence_numerator(a);
  }
  return fma(log_of_sum(argument), sign, addend);
}

NM_PUBLIC Real TYPED(nm_lgamma)(Real x) {
  if (rarely(!is_positive_and_normal(x))) {
    if (is_zero_or_not_finite(x))
      return is_nan(x) ? x : INFINITY_REAL;
    return log_gamma_of_unusual(x);
  }
  return log_gamma_of_positive(x);
}

// The sign of Gamma(x), which for a negative x is that of sin(pi x). It is zero where Gamma has no
// sign, as OpenCL asks at the poles.
NM_INLINE int sign_of_unusual(Real x) {
  if (magnitude_bits(x) == 0)
    return 0;
  if (is_tiny(x))
    return sign_bit(x) ? -1 : 1;
  if (has_no_gamma(x))
    return 0;
  return sign_bit(x) && sign_bit(less_whole_turns(x)) ? -1 : 1;
}

NM_PUBLIC Real TYPED(nm_lgamma_r)(Real x, int *sign) {
  *sign = rarely(!is_positive_and_normal(x)) ? sign_of_unusual(x) : 1;
  return TYPED(nm_lgamma)(x);
}
