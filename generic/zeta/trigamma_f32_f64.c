// psi'(x), the sum of 1 / (x + k)^2 over k >= 0, within 6 ULP.
//
// For a positive x it is 1 / x + (1/2 + G(x)) / x^2. The excess G falls from 1/2 at zero as
// 1 / (6 x), and one ratio of polynomials gives it everywhere.
// A negative x reflects: psi'(x) = (pi / sin(pi x))^2 - psi'(1 - x). The first term is over six
// times the second, so little cancels.
#include <core/quotient.h>
#include <core/range.h>
#include <core/reciprocal.h>
#include <gamma/reflection.h>
#include <nm.h>
#include <zeta/coefficients.h>

// Below near_pole the result is 1 / x^2, and from here on it is 1 / x.
static const Real far_from_pole = BY_PRECISION(0x1p30f, 0x1p60);

NM_INLINE Real trigamma_of_moderate(Real x) {
  Real inverse = close_reciprocal(x);
  Real excess = RATIO_PLUS(x, TYPED(trigamma_excess), (Real)0.5);
  return fma(mul(inverse, excess), inverse, inverse);
}

NM_RARE Real trigamma_of_unusual(Real x) {
  if (is_near_pole(x)) {
    Real inverse = divide(1, x);
    return mul(inverse, inverse);
  }
  if (!sign_bit(x) || is_nan(x))
    return divide(1, x);
  if (has_no_gamma(x))
    return INFINITY_REAL;
  // (pi / sin(pi r))^2 = 1 / r^2 + C(r^2).
  Real r = less_nearest_integer(x), inverse = close_reciprocal(r);
  Real cosecant = POLYNOMIAL(mul(r, r), TYPED(cosecant_terms));
  return fma(inverse, inverse, sub(cosecant, trigamma_of_moderate(sub(1, x))));
}

NM_PUBLIC Real TYPED(nm_trigamma)(Real x) {
  if (rarely(!is_between(x, near_pole, far_from_pole)))
    return trigamma_of_unusual(x);
  return trigamma_of_moderate(x);
}
