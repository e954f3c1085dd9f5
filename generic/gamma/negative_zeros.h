// ln |Gamma(-a)| beside its zeros, with a relative error. There are two zeros between each two
// integers from a = 2 on. The reflection formula cancels there, so these forms start from the
// distance to the zero, which is held in two words.
#pragma once

#include <core/extended.h>
#include <core/integer_shift.h>
#include <gamma/stirling.h>
#include <gamma/zeros_coefficients.h>
#include <stddef.h>

// |Gamma(-a)| - 1 for 2 < a < 3. With c = a - 5/2, and the zeros at c1 and c2, it is
// (c - c1) (c - c2) G(c) / (1/4 - c^2), where G is 5/4 plus a small ratio.
NM_INLINE Real gamma_less_one_by_first_zeros(Real a) {
  const Real *zeros = TYPED(first_zeros);
  Real c = sub(a, (Real)2.5);
  // Both differences are exact, and `tails` is what the second words take from their product.
  Real first = sub(c, zeros[0]), second = sub(c, zeros[2]);
  Real tails = fma(first, zeros[3], mul(sub(second, zeros[3]), zeros[1]));
  Real2 product = two_product(first, second);
  Real low = sub(product.lo, tails);
  Real small = fma(low, (Real)1.25, mul(add(product.hi, low), RATIO_PLUS(c, TYPED(pair_factor), 0)));
  Real numerator = fma(product.hi, (Real)1.25, small);
  return close_quotient(numerator, fma(negate(c), c, (Real)0.25));
}

// P(x), and the slope (P(x) - P(y)) / (x - y), by Horner's rule twice. Nothing cancels as y nears
// x.
typedef struct {
  Real value, slope;
} Chord;

NM_INLINE Chord chord(Real x, Real y, const Real *terms, int count) {
  Chord sum = {fma(terms[count - 1], x, terms[count - 2]), terms[count - 1]};
#pragma clang loop unroll(full)
  for (int i = count - 3; i >= 0; i--)
    sum = (Chord){fma(sum.value, x, terms[i]), fma(sum.slope, y, sum.value)};
  return sum;
}
#define CHORD(x, y, terms) chord(x, y, terms, sizeof(terms) / sizeof(Real))

// The slope of ln Gamma(1 + a) from t0 to t = t0 + distance, where t = a + 1/2 >= 7/2. By
// stirling.h it is ln t0 + u U(u) with u = distance / t0, plus the slope of the correction, which
// is v C(v^2) with v = 1 / t.
NM_INLINE Real log_factorial_slope(Real t, Real distance, Real log_t0) {
  Real v = rough_reciprocal(t), v0 = rough_reciprocal(sub(t, distance));
  Chord terms = CHORD(mul(v, v), mul(v0, v0), TYPED(correction_terms));
  Real slope_in_v = fma(mul(v0, add(v, v0)), terms.slope, terms.value);
  Real u = mul(distance, v0);
  return add(log_t0, fma(u, POLYNOMIAL(u, TYPED(growth_terms)), mul(negate(mul(v, v0)), slope_in_v)));
}

// Stands for addend - ln(divisor).
typedef struct {
  Real2 divisor;
  Real addend;
} LogTerms;

// The table of zeros ends here. Beyond, they are far closer to the poles than any number is.
static const Real last_tabled_zero = BY_PRECISION(12, 20);

// For 3 < a < last_tabled_zero, where a = n + r and n is the nearest integer. With the zero
// a0 = n + r0 on the same side of n, the reflection formula at a less that at a0 is
//   ln |Gamma(-a)| = -ln(sin(pi r) / sin(pi r0)) - (ln Gamma(1 + a) - ln Gamma(1 + a0)).
// Both terms vanish at the zero, and the second is at most half of their sum.
NM_INLINE LogTerms terms_by_later_zero(Real a, Real r) {
  // A row has r0 in two words, ln(a0 + 1/2) and pi r0 / sin(pi r0). Its half unit starts at 2n,
  // or one lower for a negative r.
  int half_units = 2 * shifted_integer(add(a, INTEGER_SHIFT)) - sign_bit(r);
  const Real *row = TYPED(later_zeros) + (ptrdiff_t)4 * (half_units - 6);
  Real r0 = row[0], r0_tail = row[1], log_t0 = row[2], inverse_sinc = row[3];
  Real distance = sub(sub(r, r0), r0_tail);

  // The ratio of the sines is (r / r0) (1 + change), where `change` is that of sin(pi r) / (pi r).
  Real inverse = rough_reciprocal(r0);
  Real ratio = mul(r, inverse);
  Real ratio_tail = mul(fma(negate(ratio), r0_tail, fma(negate(ratio), r0, r)), inverse);
  Real slope = CHORD(mul(r, r), mul(r0, r0), TYPED(sinc_terms)).slope;
  Real change = mul(mul(distance, add(r, r0)), mul(slope, inverse_sinc));
  return (LogTerms){
      fast_two_sum(ratio, fma(ratio, change, ratio_tail)),
      mul(negate(distance), log_factorial_slope(add(a, (Real)0.5), distance, log_t0))};
}
