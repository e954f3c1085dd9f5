// The activations' derivatives, within 8 ULP for all x.
//
// All but the sigmoid's cross zero once, at some x0 near -1, where the terms of the usual formula
// cancel. Subtracting that formula's value at x0, which is zero, leaves multiples of x - x0 and of
// E - E0, where E is the exponential. Both have the same sign, so the error stays relative.
//
// silu and the GELUs have f(x) - f(-x) = x, and so f'(x) = 1 - f'(-x). They work on b = -|x|.
#include <activation/gradient_terms.h>
#include <activation/logistic.h>
#include <core/quotient.h>
#include <core/range.h>
#include <nm.h>

// x - x0. Near x0 the first difference is exact.
NM_INLINE Real past(Real x, const Real *zero) { return sub(sub(x, zero[0]), zero[1]); }

// E - E0, where E = E0 e^t. The series serves as far as its fit goes.
NM_INLINE Real exponential_past(Real e, Real t, const Real *zero) {
  Real series = fma(mul(exp_quadratic_part(t), t), t, t);
  return absolute(t) < (Real)0.34375 ? mul(zero[2], series) : sub(e, zero[2]);
}

// value * 2^exponent, for an exponent from 0 down past the subnormals. The bias keeps the first
// product normal wherever the result is not zero, so it rounds once.
NM_INLINE Real scale_down(Real value, int exponent) {
  const int bias = BY_PRECISION(100, 600);
  return mul(mul(value, power_of_two(exponent + bias)), power_of_two(-bias));
}

// factor E / (1 + E)^2
NM_INLINE Real times_sigmoid_slope(Real factor, Scaled decay) {
  Real e = beside_one(decay);
  Real quotient = close_quotient(mul(factor, decay.value), fma(e, add(e, 2), 1));
  return scale_down(quotient, decay.exponent);
}

// f'(x) from f'(-|x|). Zeros are common, and get exactly 1/2.
NM_INLINE Real unfolded(Real x, Real tail) {
  return x == 0 ? (Real)0.5 : sign_bit(x) ? tail : sub(1, tail);
}

// Where E is subnormal the divisor is 1, so E may be rounded first.
NM_PUBLIC Real TYPED(nm_sigmoid_grad)(Real x) {
  Scaled decay = decay_of(x);
  Real e = scale_down(decay.value, decay.exponent);
  return close_quotient(e, fma(e, add(e, 2), 1));
}

// silu' b = (1 + b + E) E / (1 + E)^2, with E = e^b.
NM_PUBLIC Real TYPED(nm_silu_grad)(Real x) {
  const Real *zero = TYPED(silu_zero);
  Real b = bounded(negate(absolute(x))), distance = past(b, zero);
  Scaled decay = exp_scaled(b);
  Real factor = add(distance, exponential_past(beside_one(decay), distance, zero));
  return unfolded(x, times_sigmoid_slope(factor, decay));
}

// gelu_tanh' b = (1 + b z'(b) + E) E / (1 + E)^2, with E = e^z(b) and z = c0 b + c1 b^3.
NM_PUBLIC Real TYPED(nm_gelu_tanh_grad)(Real x) {
  const Real *zero = TYPED(gelu_tanh_zero), *c = TYPED(logit_terms);
  Real a = magnitude_up_to(x, GELU_TANH_LIMIT), b = negate(a), distance = past(b, zero);
  Scaled decay = exp_of_minus_logit(a);
  // (b^3 - x0^3) / (b - x0)
  Real secant = fma(b, add(b, zero[0]), zero[0] * zero[0]);
  Real logit_past = mul(distance, fma(secant, c[2], c[0]));
  Real factor = fma(distance, fma(secant, 3 * c[2], c[0]),
                    exponential_past(beside_one(decay), logit_past, zero));
  return unfolded(x, times_sigmoid_slope(factor, decay));
}

// gelu'(-a) = normcdf(-a) - a normpdf(a) = e^(-a^2 / 2) (a0 - a) G(a), with a0 = -x0. G falls from
// 0.67 to 1 / sqrt(2 pi), and a ratio of polynomials is its excess over that limit.
NM_PUBLIC Real TYPED(nm_gelu_grad)(Real x) {
  Real a = magnitude_up_to(x, BY_PRECISION(14.75f, 38.75));
  Scaled gaussian = exp_scaled(two_product(a, mul(a, (Real)-0.5)));
  Real factor = mul(negate(past(a, TYPED(gelu_zero))), RATIO_PLUS(a, TYPED(gelu_factor),
                                                                  TYPED(gelu_far)));
  return unfolded(x, scale_down(mul(factor, gaussian.value), gaussian.exponent));
}

// With E = e^x and D = E^2 + 2 E + 2,
//   mish' x = E W / D^2, where W = 4 (x + 1) + (4 x + 6) E + 4 E^2 + E^3.
// W is 4 (x - x0) (1 + E) plus E - E0 times a polynomial in E.
NM_PUBLIC Real TYPED(nm_mish_grad)(Real x) {
  const Real *zero = TYPED(mish_zero);
  Scaled growth = exp_scaled(bounded(x));
  Real e = beside_one(growth), distance = past(bounded(x), zero), stretched = mul(distance, 4);
  Real w = fma(exponential_past(e, distance, zero), POLYNOMIAL(e, TYPED(mish_secant)),
               fma(stretched, e, stretched));
  // D^2 = 4 + n (n + 4), with n = E (E + 2).
  Real n = fma(e, e, add(e, e)), square = fma(n, add(n, 4), 4);
  // For a positive x the result nears 1, and its excess is 4 ((x - 1/2) E^2 + (x - 1) E - 1) / D^2.
  Real excess = fma(fma(fma(x, 4, -2), e, fma(x, 4, -4)), e, -4);
  Real quotient = close_quotient(sign_bit(x) ? mul(w, growth.value) : excess, square);
  if (x > MISH_LIMIT)
    return 1;
  return sign_bit(x) ? scale_gradually(quotient, growth.exponent) : add(quotient, 1);
}
