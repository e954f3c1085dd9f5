// Gamma(x), within 4 ULP in float and 6 in double.
//
// Near the origin, the recurrence leads to a polynomial for 1 / Gamma(1 + r), with |r| <= 1/2.
// Further right it is e^(ln Gamma(x)), up to overflow and beyond; factorial.h has the logarithm.
// Further left it reflects: Gamma(x) = pi / (sin(pi x) Gamma(1 + |x|)).
#include <core/range.h>
#include <exp/core.h>
#include <gamma/factorial.h>
#include <gamma/reflection.h>
#include <nm.h>

static const Real least_normal = BY_PRECISION(0x1p-126f, 0x1p-1022);

// The recurrence serves below this size.
static const Real recurrence_limit = BY_PRECISION(1.5f, 3);

// Gamma overflows from 35.04 and from 171.62. At this limit it is still under 2^HEADROOM times the
// largest number.
static const Real past_overflow = BY_PRECISION(36, 172);
enum { HEADROOM = 8 };

// From here on Gamma(-x) rounds to zero, even beside a pole.
static const Real past_underflow = BY_PRECISION(50, 200);

// For a normal x = n + r, where n is the nearest integer. Gamma(x) is Gamma(1 + r) times
// (x - 1) ... (r + 1) for n > 1, or over x (x + 1) ... r for n < 1. Every factor is exact.
NM_INLINE Real gamma_near_origin(Real x, Real n) {
  Real r = sub(x, n);
  Real above = 1, below = n < 1 ? x : 1;
  below = n < 0 ? mul(below, r) : below;
  if (REAL_BITS == 64) {
    // |n| = 2 brings the factor next to r, and |n| = 3 another.
    Real step = copy_sign((Real)1, x), next = add(r, step);
    Real more = reaches(n, 3) ? mul(next, add(next, step)) : next;
    more = reaches(n, 2) ? more : 1;
    above = sign_bit(x) ? 1 : more;
    below = sign_bit(x) ? mul(below, more) : below;
  }
  Real divisor = fma(mul(below, r), POLYNOMIAL(r, TYPED(inverse_gamma)), below);
  // The steps of close_quotient. Unlike a CPU's division, they give NaN at a pole.
  Real inverse = BY_PRECISION(approx_recip(divisor), refined_recip(divisor, approx_recip(divisor)));
  Real quotient = BY_PRECISION(inverse, mul(above, inverse));
  return fma(fma(negate(quotient), divisor, above), inverse, quotient);
}

// The offset ln sqrt(pi / 2) makes the logarithm that of Gamma(x) / 2, so that one constant serves
// here and in the reflection.
NM_INLINE Real gamma_of_large(Real x, Real n) {
  Real a = sub(BY_PRECISION(minimum(x, past_overflow), magnitude_up_to(x, past_overflow)), 1);
  Reduced half = reduce_log_factorial(a, TYPED(log_root_half_pi));
  Real lowered = scale_normal(exp_near_zero(half.rest), half.exponent + 1 - HEADROOM);
  Real result = mul(lowered, (Real)(1 << HEADROOM));
  // A factorial is an integer, so rounding makes it exact wherever the error is under 1/2.
  // The fence keeps the choice from becoming a branch.
  Real whole = fence(round_even(result));
  return n == x ? whole : result;
}

// The opposite offset makes it that of Gamma(1 + |x|) / pi.
NM_RARE Real gamma_by_reflection(Real x) {
  Reduced over_pi = reduce_log_factorial(negate(x), -TYPED(log_root_half_pi));
  Real value = close_quotient(exp_near_zero(negate(over_pi.rest)), sine_for_reflection(x));
  return round_even(x) == x ? NAN_REAL : scale_gradually(value, -over_pi.exponent);
}

NM_RARE Real gamma_of_subnormal(Real x) { return divide(1, x); }

// For NaN, or an x past underflow: a zero with the sign of sin(pi x), but NaN at the poles.
NM_INLINE Real gamma_far_left(Real x) {
  Real turn = less_whole_turns(x);
  return is_between(absolute(turn), least_normal, 1) ? copy_sign((Real)0, turn) : NAN_REAL;
}

NM_PUBLIC Real TYPED(nm_tgamma)(Real x) {
  Real n = round_even(x);
  if (x >= recurrence_limit)
    return gamma_of_large(x, n);
  if (rarely(!(absolute(x) >= least_normal && x > -recurrence_limit))) {
    if (leading_magnitude(x) >= leading_word(past_underflow))
      return gamma_far_left(x);
    if (!is_tiny(x))
      return gamma_by_reflection(x);
    return magnitude_bits(x) == 0 ? copy_sign(INFINITY_REAL, x) : gamma_of_subnormal(x);
  }
  return gamma_near_origin(x, n);
}
