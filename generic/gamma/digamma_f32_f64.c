// psi(x), the derivative of ln Gamma, within 4 ULP. Below -1/8 there is a zero between each two
// integers, where terms as large as ln |x| cancel, so the table adds an absolute bound there.
//
// For a positive x, two forms are computed and one is chosen.
//   From 8 on: ln x - 1 / (2x) + S(1 / x^2) / x^2, with S a fit to the asymptotic series.
//   Below 8: (x - x0) F(x) / x. That takes out the pole and the zero x0 = 1.4616, and leaves an F
//   that is nearly a line.
// A negative x reflects: psi(x) = psi(1 - x) - pi cot(pi x).
#include <core/quotient.h>
#include <core/range.h>
#include <gamma/reflection.h>
#include <gamma/stirling.h>
#include <log/core.h>
#include <nm.h>

// x - x0 has two words, so the error stays relative beside the zero. F is x/4 + 13/16 plus a ratio
// of polynomials, which is at most a fifth of F, so that its roundings count for little.
NM_INLINE Real digamma_near_zero(Real x) {
  Real2 distance = two_sum(x, -TYPED(digamma_zero));
  Real line = fma(x, (Real)0.25, (Real)0.8125);
  Real ratio = RATIO_PLUS(x, TYPED(digamma_factor), 0);
  Real tail = mul(sub(distance.lo, TYPED(digamma_zero_tail)), add(line, ratio));
  return close_quotient(fma(distance.hi, line, fma(distance.hi, ratio, tail)), x);
}

NM_INLINE Real digamma_of_positive(Real x) {
  Real inverse = rough_reciprocal(x);
  Real series = POLYNOMIAL(mul(inverse, inverse), TYPED(digamma_series));
  Real above = fma(inverse, fma(inverse, series, (Real)-0.5), log_normal(x));
  Real below = digamma_near_zero(x);
  return x < 8 ? below : above;
}

// For a finite x that is negative or tiny, and not zero.
NM_RARE Real digamma_of_unusual(Real x) {
  if (is_near_pole(x))
    return divide(-1, x);
  if (has_no_gamma(x))
    return NAN_REAL;
  // pi cot(pi x) = 1/r - r C(r^2), where C runs from pi^2 / 3 to 4 and is 3.25 plus a ratio.
  Real r = less_nearest_integer(x);
  Real regular =
      fma(r, RATIO_PLUS(mul(r, r), TYPED(cotangent), (Real)3.25), digamma_of_positive(sub(1, x)));
  return sub(regular, close_quotient(1, r));
}

NM_PUBLIC Real TYPED(nm_digamma)(Real x) {
  if (rarely(!is_between(x, near_pole, INFINITY_REAL))) {
    if (!is_zero_or_not_finite(x))
      return digamma_of_unusual(x);
    if (is_tiny(x))
      return flip_sign(-INFINITY_REAL, leading_word(x));
    return sign_bit(x) ? NAN_REAL : x;
  }
  return digamma_of_positive(x);
}
