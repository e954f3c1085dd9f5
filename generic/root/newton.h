// Square roots and their reciprocals from the approximate rsqrt, for arguments far from the ends of
// the range.
#pragma once

#include <core/range.h>
#include <target.h>
#include <target/constant_bank.h>

// Positive, finite, and such that no residual below is subnormal.
NM_INLINE bool is_moderate(float x) { return is_between(x, 0x1p-64f, INFINITY_F32); }
NM_INLINE bool is_moderate(double x) { return is_between(x, 0x1p-800, 0x1p800); }

NM_INLINE float moderate_sqrt(float x) {
  float inverse = approx_rsqrt(x), root = mul(x, inverse);
  return fma(fma(-root, root, x), mul(inverse, 0.5f), root);
}

NM_INLINE float moderate_rsqrt(float x) {
  float inverse = approx_rsqrt(x), root = mul(x, inverse);
  float residual = fma(fma(-x, inverse, root), inverse, fma(-root, inverse, 1.0f));
  return fma(residual, mul(inverse, 0.5f), inverse);
}

// A guess of 21 bits, so that its square is exact.
NM_INLINE double short_rsqrt(double x) { return from_words(high_word(approx_rsqrt(x)), 0); }

NM_INLINE double moderate_sqrt(double x) {
  double inverse = short_rsqrt(x), root = mul(x, inverse);
  double half_inverse = from_words(high_word(inverse) - (1 << 20), 0);
  root = fma(fma(-root, root, x), half_inverse, root);
  return fma(fma(-root, root, x), half_inverse, root);
}

// (1 / sqrt(1 - residual) - 1) / residual, by the binomial series.
NM_INLINE double rsqrt_series(double residual) {
  // 3/8 with a last bit set, so that it is loaded once, not built by two moves at every use.
  static NM_BANKED const double three_eighths = 0x1.8000000000001p-2;
  return fma(residual, banked(&three_eighths), 0.5);
}

// guess / sqrt(1 - residual).
NM_INLINE double correct_rsqrt(double guess, double residual) {
  return fma(mul(guess, residual), rsqrt_series(residual), guess);
}

NM_INLINE double rsqrt_residual(double x, double guess) { return fma(-x, mul(guess, guess), 1.0); }

NM_INLINE double moderate_rsqrt(double x) {
  double guess = short_rsqrt(x);
  return correct_rsqrt(guess, rsqrt_residual(x, guess));
}
