// Hurwitz's zeta(s, q), within 16 ULP: hurwitz.h for a positive q, negative.h for a negative one.
// For an odd s there is a zero beside each negative half-integer, where the table adds an absolute
// bound.
//
// As in SciPy, s < 1 gives NaN, s = 1 and the poles at q = 0, -1, ... give +infinity, and any other
// negative q needs an integer s.
#include <gamma/reflection.h>
#include <nm.h>
#include <zeta/negative.h>

NM_LONG Real zeta_of_positive(Real s, Real q_hi, Real q_lo) {
  return finish_sum(inverse_power(s, (Real2){q_hi, q_lo}), relative_sum(s, q_hi));
}

NM_RARE Real zeta_of_unusual(Real s, Real q) {
  if (is_nan(s) || is_nan(q) || sign_bit(s) || bits_of(s) < bits_of((Real)1))
    return NAN_REAL;
  if (bits_of(s) == bits_of((Real)1) || magnitude_bits(q) == 0 || has_no_gamma(q))
    return INFINITY_REAL;
  if (is_infinite(q))
    return 0;
  // Only an infinite s brings a positive q here.
  if (!sign_bit(q))
    return q < 1 ? INFINITY_REAL : q > 1 ? 0 : 1;
  if (is_infinite(s))
    return s;
  if (round_even(s) != s)
    return NAN_REAL;
  Real half = mul(s, (Real)0.5), offset = less_nearest_integer(q);
  Real2 mirrored = two_sum(1, negate(q));
  return reflected_sum(s, inverse_power(s, (Real2){absolute(offset), 0}),
                       zeta_of_positive(s, mirrored.hi, mirrored.lo), offset,
                       round_even(half) != half);
}

NM_PUBLIC Real TYPED(nm_zeta)(Real s, Real q) {
  if (rarely(!is_finite_above(s, 1) || !is_finite_above(q, 0)))
    return zeta_of_unusual(s, q);
  return zeta_of_positive(s, q, 0);
}
