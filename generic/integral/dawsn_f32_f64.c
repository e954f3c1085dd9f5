// Dawson's integral, within 6 ULP.
//
// It is x / (2 x^2 + R(x^2)). R starts at 1, passes a least value near -1.4 and tends to -1, and
// one ratio of polynomials gives it everywhere.
#include <core/leading_word.h>
#include <core/quotient.h>
#include <core/reciprocal.h>
#include <integral/coefficients.h>
#include <nm.h>

// From here on the result is 1 / (2 x), which may be subnormal.
static const Real far_out = (Real)0x1p30;

NM_RARE Real dawsn_far_out(Real x) { return divide((Real)0.5, x); }

NM_PUBLIC Real TYPED(nm_dawsn)(Real x) {
  if (rarely(leading_magnitude(x) >= leading_word(far_out)))
    return dawsn_far_out(x);
  // The clamp keeps the polynomials finite. Beyond it R's change does not show beside 2 x^2.
  Real square = mul(x, x), bounded = minimum(square, BY_PRECISION(0x1p14f, 0x1p30));
  Real offset = RATIO_PLUS(bounded, TYPED(dawsn_offset), 0);
  return mul(x, close_reciprocal(fma(add(x, x), x, offset)));
}
