// exprel x = (e^x - 1) / x, within 4 ULP: expm1 over x, which never cancels.
#include <core/division.h>
#include <core/range.h>
#include <exp/ends.h>
#include <nm.h>

// Below this the result, 1 + x / 2 + ..., rounds to 1.
static const Real negligible = BY_PRECISION(0x1p-25f, 0x1p-54);

// e^x overflows before the result does, so its power of two is applied last.
NM_RARE Real exprel_of_large(Real x) {
  if (sign_bit(x))
    return divide(-1, x);
  Scaled power = exp_scaled(x);
  return finish_exponential((Scaled){close_quotient(power.value, x), power.exponent}, x, exp_limit);
}

NM_PUBLIC Real TYPED(nm_exprel)(Real x) {
  Real quotient = close_quotient(TYPED(nm_expm1)(x), x);
  if (rarely(!is_within(x, exp_normal_limit))) {
    if (is_finite(x))
      return exprel_of_large(x);
    return is_nan(x) || !sign_bit(x) ? x : 0;
  }
  return absolute(x) < negligible ? 1 : quotient;
}
