// logit p = ln(p / (1 - p)), within 4 ULP.
//
// It is odd about p = 1/2. With q the smaller of p and 1 - p, which is exact, its size is
// log1p((1 - 2q) / q). Near 1/2 that numerator is exact too, so no digits are lost there.
#include <core/division.h>
#include <core/range.h>
#include <nm.h>

// Below this the quotient could overflow, and 1 - q is 1.
static const Real least_share = BY_PRECISION(0x1p-100f, 0x1p-900);

NM_RARE Real size_of_tiny(Real q) { return negate(TYPED(nm_log)(q)); }

NM_PUBLIC Real TYPED(nm_logit)(Real p) {
  Real rest = sub(1, p), q = rest < p ? rest : p;
  Real size = TYPED(nm_log1p)(close_quotient(fma(q, -2, 1), q));
  if (rarely(!is_between(q, least_share, 1))) {
    if (magnitude_bits(q) == 0)
      size = INFINITY_REAL;
    else
      size = sign_bit(q) || is_nan(q) ? NAN_REAL : size_of_tiny(q);
  }
  return copy_sign(size, sub(p, (Real)0.5));
}
