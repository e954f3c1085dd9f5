// The poles, and what the reflection formula, Gamma(x) Gamma(1 - x) = pi / sin(pi x), needs of a
// negative x.
#pragma once

#include <nm.h>
#include <trig/half_turns.h>

// Whether the pole at zero alone gives the result. Gamma(x) = (1 - 0.577 x + ...) / x and
// psi(x) = -(1 + 0.577 x + ...) / x, so below this limit the second term is under 1/100 ULP.
static const Real near_pole = BY_PRECISION(0x1p-30f, 0x1p-60);
NM_INLINE bool is_near_pole(Real x) { return magnitude_bits(x) < bits_of(near_pole); }

// In one comparison: at zero the unsigned difference wraps round.
NM_INLINE bool is_zero_or_not_finite(Real x) {
  return magnitude_bits(x) - 1 >= bits_of(INFINITY_REAL) - 1;
}

// x less the nearest integer, exactly. Infinity gives NaN.
NM_INLINE Real less_nearest_integer(Real x) { return sub(x, round_even(x)); }

// sin(pi x), for an x that is not tiny. Between -1 and 1 the sine has the sign of its argument.
NM_INLINE Real sine_for_reflection(Real x) {
  return copy_sign(sinpi_reduced(less_nearest_integer(x)), less_whole_turns(x));
}

// Whether x is NaN, -infinity or a negative integer, for an x that is not tiny.
NM_INLINE bool has_no_gamma(Real x) {
  return is_nan(x) || (sign_bit(x) && bits_of(round_even(x)) == bits_of(x));
}
