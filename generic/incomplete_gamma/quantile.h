// gammaincinv and gammainccinv: the x at which a tail has a given value.
//
// The smaller tail T is solved for, as 1 less a larger one is exact. Its errors reach x hardly
// magnified; small_quantile.h has the one region where they would not. From a guess, steps of the
// fourth order solve ln(T / target) = 0 for v = ln x. That function is concave, so they cannot go
// astray.
#pragma once

#include <incomplete_gamma/small_quantile.h>
#include <log/core.h>

// Two steps have been enough wherever x is a normal number. A subnormal one cannot move by a small
// step, so it may take them all.
enum { MOST_STEPS = 4 };

// From this shape on, cube_of_normal is right to the last place.
static const Real nearly_normal_shape = BY_PRECISION(0x1p22, 0x1p44);

// Wilson and Hilferty: the cube root of x / a is nearly normal, with the variance 1 / (9 a) and a
// mean of 1 less that.
NM_INLINE Real cube_of_normal(Real a, Real inverse_root, Real tail, bool upper) {
  Real w = TYPED(nm_normcdfinv)(tail), deviation = mul(inverse_root, (Real)(1.0 / 3));
  Real excess = mul(deviation, sub(upper ? negate(w) : w, deviation));
  return fma(mul(a, excess), fma(add(excess, 3), excess, 3), a);
}

NM_INLINE Real exp_of_moderate(Real x) {
  Scaled power = exp_scaled(x);
  return scale_gradually(power.value, power.exponent);
}

// For a >= 1. Far out, the cube is too low in the lower tail, where the series of guess_growth
// takes over, and too high in the upper one, where Chernoff's bound does.
NM_INLINE Real guess_for_large_shape(Real a, Real tail, Real log_tail, bool upper) {
  Real inverse_root = moderate_rsqrt(a);
  Real cube = cube_of_normal(a, inverse_root, tail, upper);
  if (a >= nearly_normal_shape)
    return cube;
  if (upper) {
    Real square = mul(mul(a, log_tail), -2);
    return minimum(cube, fma(square, approx_rsqrt(square), sub(a, log_tail)));
  }
  Real log_share = sub(log_tail, log_normal(peak_height(inverse_root)));
  Real x0 = mul(a, exp_of_moderate(sub(close_quotient(log_share, a), 1)));
  // The quantile is at least the tail, which keeps the guess from underflowing.
  return maximum(maximum(cube, tail), mul(x0, exp_near_zero(guess_growth(a, x0))));
}

// For a < 1 and Q < a / 4, where Q is near a e^-x (1 + x)^(a - 1).
NM_INLINE Real guess_far_above_small_shape(Real a, Real log_tail) {
  Real level = sub(log_normal(a), log_tail), x = level;
#pragma clang loop unroll(disable)
  for (int step = 0; step < 2; step++)
    x = fma(sub(a, 1), log_normal(add(x, 1)), level);
  return x;
}

// The density in v is e^(a v - x) / Gamma(a), so each derivative of ln T follows from the last.
NM_INLINE Real refine_quantile(Real a, Real x, Split target, bool upper) {
#pragma clang loop unroll(disable)
  for (int count = 0; count < MOST_STEPS; count++) {
    Tail tail = gamma_tail(a, x, upper);
    Split ratio = split_near_one(close_quotient(tail.value, target.mantissa));
    ratio.exponent = add(ratio.exponent, sub((Real)tail.exponent, target.exponent));
    Real slope = close_quotient(upper ? negate(tail.density) : tail.density, tail.value);
    Real newton = close_quotient(negate(log_of_split(ratio)), slope);
    Real bend = sub(sub(a, x), slope), bend_slope = negate(fma(slope, bend, x));

    // The step's square, in units over which the slope changes. Its square in turn bounds the
    // error.
    Real reach = mul(mul(newton, newton), fma(bend, bend, add(absolute(bend_slope), 1)));
    Real step = reach < 1 ? fourth_order_step(newton, bend, bend_slope) : newton;
    x = fma(x, TYPED(nm_expm1)(step), x);
    if (reach < (Real)BY_PRECISION(0x1p-11, 0x1p-25))
      break;
  }
  return x;
}

// For 0 < tail <= 1/2, and a shape that gamma_tail takes.
NM_INLINE Real quantile_of_smaller_tail(Real a, Real tail, bool upper) {
  Split target = lowered_if_subnormal(split_near_one(raised_if_subnormal(tail)), tail);
  Real log_tail = log_of_split(target), guess;
  if (a >= 1) {
    guess = guess_for_large_shape(a, tail, log_tail, upper);
    if (a >= nearly_normal_shape)
      return guess;
  } else if (upper && mul(tail, 4) < a) {
    guess = guess_far_above_small_shape(a, log_tail);
  } else {
    Scaled first = first_root(a, log_of_lower_tail(tail, target, upper), factorial_slope(a));
    Real x0 = scale_gradually(first.value, first.exponent);
    if (x0 < largest_first_root)
      return small_quantile(a, first);
    guess = mul(x0, exp_near_zero(guess_growth(a, x0)));
  }
  return refine_quantile(a, guess, target, upper);
}

// Zero, or a subnormal that the caller's mode makes the arithmetic read as zero.
NM_INLINE bool acts_as_zero(Real x) { return magnitude_bits(mul(x, power_of_two(64))) == 0; }

NM_LONG Real quantile(Real a, Real tail, bool upper) {
  if (is_negative_or_nan(a) || is_negative_or_nan(tail) || magnitude_bits(tail) > bits_of((Real)1))
    return NAN_REAL;
  if (tail > (Real)0.5) {
    tail = sub(1, tail);
    upper = !upper;
  }
  if (acts_as_zero(tail))
    return upper ? INFINITY_REAL : 0;
  if (acts_as_zero(a) || is_infinite(a))
    return NAN_REAL;
  if (bits_of(a) >= bits_of(huge_shape))
    return a;
  if (a < tiny_shape) {
    // Only Q / a counts, so a power of two lifts both. From Q = 1/2 on the quantile is zero anyway.
    uint32_t size = leading_word(a) & leading_word(INFINITY_REAL);
    Real lift = from_leading_word(leading_word(tiny_shape) + leading_word((Real)1) - size);
    a = mul(a, lift);
    tail = minimum(mul(tail, lift), (Real)0.5);
  }
  return quantile_of_smaller_tail(a, tail, upper);
}
