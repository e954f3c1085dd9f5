// Quotients without the IEEE division's slow path, for a divisor whose reciprocal is a normal
// number.
#pragma once

#include <core/polynomial.h>
#include <target.h>
#include <target/constant_bank.h>

// 1 / x to 2^-52: one step of third order.
NM_INLINE double reciprocal(double x) {
  double seed = approx_recip(x);
  double error = fma(-x, seed, 1.0);
  return fma(seed, fma(error, error, error), seed);
}

// a / b + c, for a quotient that is only a correction: it errs by 3 roundings.
NM_INLINE float quotient_plus(float a, float b, float c) { return fma(a, approx_recip(b), c); }
NM_INLINE double quotient_plus(double a, double b, double c) { return fma(a, reciprocal(b), c); }

// a / b within a hair of half an ULP.
NM_INLINE float close_quotient(float a, float b) {
  float inverse = approx_recip(b);
  float quotient = mul(a, inverse);
  return fma(fma(-quotient, b, a), inverse, quotient);
}
NM_INLINE double close_quotient(double a, double b) {
  double inverse = approx_recip(b);
  inverse = fma(fma(-b, inverse, 1.0), inverse, inverse);
  double quotient = mul(a, inverse);
  return fma(fma(-quotient, b, a), inverse, quotient);
}

// P(x) / Q(x) + c, for the arrays NAME_numerator and NAME_denominator that fit.sollya prints.
#define RATIO_PLUS(x, name, c)                                                                     \
  quotient_plus(POLYNOMIAL(x, name##_numerator), POLYNOMIAL(x, name##_denominator), c)
