// What the reflection formula, Gamma(x) Gamma(1 - x) = pi / sin(pi x), needs of a negative x.
#pragma once

#include <trig/half_turns.h>

// x less the nearest integer, exactly. Infinity gives NaN.
NM_INLINE float less_nearest_integer(float x) { return sub(x, round_even(x)); }
NM_INLINE double less_nearest_integer(double x) { return sub(x, round_even(x)); }

// sin(pi x), for an x that is not tiny.
NM_INLINE float sine_for_reflection(float x) {
  return copy_sign(sinpi_reduced(less_nearest_integer(x)), less_whole_turns(x));
}
NM_INLINE double sine_for_reflection(double x) {
  return copy_sign(sinpi_reduced(less_nearest_integer(x)), less_whole_turns(x));
}

// Whether x is NaN, -infinity or a negative integer, for an x that is not tiny.
NM_INLINE bool has_no_gamma(float x) {
  return is_nan(x) || (sign_bit(x) && bits_of(round_even(x)) == bits_of(x));
}
NM_INLINE bool has_no_gamma(double x) {
  return is_nan(x) || (sign_bit(x) && bits_of(round_even(x)) == bits_of(x));
}
