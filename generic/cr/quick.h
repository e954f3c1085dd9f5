// Steps of the quick paths, which work in double to a relative error of 2^-38.
//
// Every cr_ function has two paths (Ziv's method). The quick one makes an estimate, which gives the
// right float unless it lies within its error of the midpoint of two floats: about one argument in
// 8,000. Then settle_NAME computes again, far more precisely (precise.h). The arguments and results
// are floats, but the steps are in double, so each source sets REAL_BITS to 64.
//
// A quick path runs on every argument and is judged afterwards, by one branch that also catches
// whatever it cannot handle. That includes subnormal arguments and results, so a flush-to-zero mode
// never reaches a result. Inside that branch unusual_NAME answers inline where the result is plain
// to see, as for zero, infinity and NaN, which are common in real data.
#pragma once

#include <core/quotient.h>
#include <core/regular.h>
#include <cr/rounding.h>
#include <nm.h>

// Below this, x^2 is under a quarter of the last place of x, so x + x^2 and x + x^3 round to x.
#define NEGLIGIBLE 0x1p-26f

// Whether low <= x < high fails, as it does for NaN.
NM_INLINE bool is_outside(float x, float low, float high) { return !(x >= low) | !(x < high); }
NM_INLINE bool magnitude_outside(float x, float low, float high) {
  return is_outside(absolute(x), low, high);
}

// Whether low <= |x| < high, from the bits.
NM_INLINE bool has_size(float x, float low, float high) {
  return magnitude_bits(x) - bits_of(low) < bits_of(high) - bits_of(low);
}

// Whether x is NaN or negligible, and so is the result of a function that starts as x + c x^2.
NM_INLINE bool is_own_result(float x) {
  return magnitude_bits(x) - bits_of(NEGLIGIBLE) > bits_of(INFINITY_F32) - bits_of(NEGLIGIBLE);
}

// n / d to 2^-39. With e = 1 - d * seed, which is under 2^-19.5, 1/d = seed (1 + e + e^2 + ...).
NM_INLINE double quick_quotient(double n, double d) {
  double seed = approx_recip(d);
  double quotient = mul(n, seed);
  return fma(quotient, fma(negate(d), seed, 1.0), quotient);
}

// The square root of a positive x to 2^-52. With e = 1 - x * seed^2, which is under 2^-18.5, it is
// x * seed * (1 - e)^(-1/2) = x * seed * (1 + e/2 + 3e^2/8 + ...).
NM_INLINE double root(double x) {
  double seed = approx_rsqrt(x);
  double estimate = mul(x, seed);
  double error = fma(negate(estimate), seed, 1.0);
  return fma(mul(estimate, error), fma(error, 0.375, 0.5), estimate);
}
