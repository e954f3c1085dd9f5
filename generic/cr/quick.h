// Steps of the quick paths, which work in double to a relative error of 2^-38.
//
// A quick path runs on every argument and is judged afterwards, by one branch that also catches
// whatever it cannot handle. That includes subnormal arguments and results, so a flush-to-zero mode
// never reaches a result.
#pragma once

#include <core/quotient.h>
#include <cr/rounding.h>
#include <nm.h>
#include <target/constant_bank.h>

// Below this, x + x^2 and x + x^3 round to x.
#define NEGLIGIBLE 0x1p-26f

// Whether low <= x < high fails, as it does for NaN.
NM_INLINE bool is_outside(float x, float low, float high) { return !(x >= low) | !(x < high); }
NM_INLINE bool magnitude_outside(float x, float low, float high) {
  return is_outside(absolute(x), low, high);
}

// n / d to 2^-39: one Newton step.
NM_INLINE double quick_quotient(double n, double d) {
  double seed = approx_recip(d);
  double quotient = mul(n, seed);
  return fma(quotient, fma(-d, seed, 1.0), quotient);
}

// The square root of a positive x to 2^-52: one step of third order.
NM_INLINE double root(double x) {
  double seed = approx_rsqrt(x);
  double estimate = mul(x, seed);
  double error = fma(-estimate, seed, 1.0);
  return fma(mul(estimate, error), fma(error, 0.375, 0.5), estimate);
}
