// J and Y of order 0 and 1 above 8, from their modulus and phase (DLMF 10.18):
//   modulus(1/x^2) / sqrt(x) * sin(x - lag pi + phase(1/x^2) / x).
// The error is a few last places of the amplitude, so it is not relative beside a zero.
#pragma once

#include <bessel/precision.h>
#include <trig/quadrant.h>

static const Real wave_start = 8;

typedef enum { FIRST_KIND, SECOND_KIND } Kind;

// How far the wave lags behind sin x, in units of pi: -1/4 for J0, 1/4 for J1 and Y0, 3/4 for Y1.
NM_INLINE Real lag_of(Kind kind, int order) {
  return mul((Real)(2 * (order + (int)kind) - 1), (Real)0.25);
}

// `angle` and `lag` may both be less a multiple of pi/2; `root` is 1 / sqrt(x).
NM_INLINE Real wave_from(int order, Real root, Real angle, Real lag) {
  Real inverse = mul(root, root), w = mul(inverse, inverse);
  Real modulus = order == 0 ? POLYNOMIAL(w, modulus0) : POLYNOMIAL(w, modulus1);
  Real phase = order == 0 ? POLYNOMIAL(w, phase0) : POLYNOMIAL(w, phase1);

  // Take off the lag and the nearest whole number of half turns, which only sets the sign. That
  // leaves |r| <= pi/2 + 3/64. Two words of pi are enough for an absolute bound.
  Real shifted = add(fma(angle, TYPED(one_over_pi), negate(lag)), INTEGER_SHIFT);
  Real count = add(sub(shifted, INTEGER_SHIFT), lag);
  Real r = fma(phase, inverse, fma(count, -half_turn[1], fma(count, -half_turn[0], angle)));
  Real square = mul(r, r);
  Real sine = fma(mul(r, square), POLYNOMIAL(square, sine_tail), r);
  return negate_if_odd(mul(mul(modulus, root), sine), bits_of(shifted));
}

// For a finite x that is a huge angle.
NM_RARE Real far_wave(Kind kind, int order, Real x) {
  // Each quadrant that the reduction takes off the angle takes 1/2 off the lag.
  __auto_type angle = reduce_huge(x);
  Real lag = fma((Real)(angle.quadrant & 3), (Real)-0.5, lag_of(kind, order));
  return wave_from(order, divide((Real)1, square_root(x)), angle.hi, lag);
}

// For an x above wave_start, or NaN.
NM_INLINE Real wave(Kind kind, int order, Real x) {
  Real result = wave_from(order, inverse_root(x), x, lag_of(kind, order));
  if (rarely(is_huge_angle(x))) {
    result = is_nan(x) ? NAN_REAL : 0;
    if (is_finite(x))
      result = far_wave(kind, order, x);
  }
  return result;
}
