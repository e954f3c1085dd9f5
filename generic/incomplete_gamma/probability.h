// gammainc and gammaincc for every argument: the special values, and the ends of the range.
#pragma once

#include <core/range.h>
#include <incomplete_gamma/tail.h>

// By the bits, so that subnormals count in any mode.
NM_INLINE bool is_positive_below(Real x, Real limit) { return bits_of(x) - 1 < bits_of(limit) - 1; }

// P, where an argument is zero, huge or outside the domain. It steps from 0 to 1 at x = a.
NM_INLINE Real step_at_shape(Real a, Real x) {
  if (is_negative_or_nan(a) || is_negative_or_nan(x))
    return NAN_REAL;
  if (magnitude_bits(x) != magnitude_bits(a))
    return magnitude_bits(x) > magnitude_bits(a) ? 1 : 0;
  return is_positive_below(a, INFINITY_REAL) ? (Real)0.5 : NAN_REAL;
}

NM_INLINE Real ordinary_probability(Real a, Real x, bool upper) {
  Tail tail = gamma_tail(a, x, upper);
  return scale_gradually(tail.value, tail.exponent);
}

NM_RARE Real unusual_probability(Real a, Real x, bool upper) {
  if (!is_positive_below(a, tiny_shape) || !is_positive_below(x, 2 * huge_shape))
    return upper ? sub(1, step_at_shape(a, x)) : step_at_shape(a, x);
  if (!upper)
    return 1;
  // a / tiny_shape. Q can be a normal number where a is not, so flushing must not reach a.
  Real unit =
      is_tiny(a) ? BY_PRECISION(0x1p-149f / tiny_shape, 0x1p-1074 / tiny_shape) : 1 / tiny_shape;
  return mul(ordinary_probability(tiny_shape, x, true), mul(raised_if_subnormal(a), unit));
}

NM_INLINE Real probability(Real a, Real x, bool upper) {
  if (rarely(!is_between(a, tiny_shape, huge_shape) || !is_positive_below(x, 2 * huge_shape)))
    return unusual_probability(a, x, upper);
  return ordinary_probability(a, x, upper);
}
