// A tail over the leading term D, from a continued fraction
//
//   F = b(0) + c(1) / (b(1) + c(2) / (b(2) + ...)).
//
//   tail                b(k)              c(k)        tail / D
//   lower, x < a or 1   a - x + 1 + k     k x         1 + x / F
//   upper, elsewhere    x - a + 1 + 2 k   k (a - k)   a / F        (Legendre's)
//
// Both have the form b(k) = b(0) + k step and c(k) = k (weight + k bend), so one run of
// instructions serves a warp that has both kinds. It goes from a fixed depth upwards, which damps
// the rounding errors, and keeps a numerator and a denominator, which leaves one division.
#pragma once

#include <core/division.h>
#include <core/leading_word.h>
#include <nm.h>

// Convergence is slowest for a small shape at x = 1, where this depth leaves 2^-26 and 2^-52.
enum { FRACTION_DEPTH = BY_PRECISION(8, 44) };

typedef struct {
  Real first, step, weight, bend;
} Fraction;

NM_INLINE Real partial_denominator(Fraction f, Real k) { return fma(k, f.step, f.first); }
NM_INLINE Real partial_numerator(Fraction f, Real k) { return mul(k, fma(k, f.bend, f.weight)); }

// An estimate of F(k) = b(k) + c(k + 1) / F(k + 1), good to 12 bits or so, which saves half of the
// depth. If F(k + 1) = F(k) + growth, then F(k) is the root of a quadratic:
//
//   2 F(k) = b(k) - growth + sqrt((b(k) + growth)^2 + 4 c(k + 1)).
//
// The growth is the derivative of that in k, with step / 2 for the growth inside it.
NM_INLINE Real rest_of_fraction(Fraction f, int depth) {
  Real k = (Real)depth, next = (Real)(depth + 1);
  Real b = partial_denominator(f, k), c = partial_numerator(f, next);
  Real half_step = mul(f.step, (Real)0.5), middle = add(b, half_step);
  Real slope = fma(middle, half_step, fma((Real)(2 * depth + 2), f.bend, f.weight));
  Real growth = fma(slope, approx_rsqrt(fma(c, 4, mul(middle, middle))), half_step);
  Real sum = add(b, growth), square = fma(c, 4, mul(sum, sum));
  return mul(fma(square, approx_rsqrt(square), sub(b, growth)), (Real)0.5);
}

NM_INLINE Real tail_by_fraction(Real a, Real x, bool upper) {
  Real weight = upper ? a : x, distance = sub(upper ? x : a, weight);

  // A power of two near 1 / b(k). Scaling b by it, and c by its square, keeps the products in
  // range.
  uint32_t size = leading_word(add(distance, (Real)FRACTION_DEPTH)) & leading_word(INFINITY_REAL);
  Real scale = from_leading_word(2 * leading_word((Real)1) - size);
  Real scaled_weight = mul(weight, scale);
  Fraction f = {.first = fma(distance, scale, scale),
                .step = mul(scale, upper ? (Real)2 : 1),
                .weight = mul(scaled_weight, scale),
                .bend = upper ? mul(negate(scale), scale) : 0};

  Real numerator = rest_of_fraction(f, FRACTION_DEPTH), denominator = 1;
#pragma clang loop unroll(full)
  for (int k = FRACTION_DEPTH; k > 0; k--) {
    Real carried = mul(partial_numerator(f, (Real)k), denominator);
    denominator = numerator;
    numerator = fma(partial_denominator(f, (Real)(k - 1)), numerator, carried);
  }
  return fma(scaled_weight, close_quotient(denominator, numerator), upper ? 0 : (Real)1);
}
