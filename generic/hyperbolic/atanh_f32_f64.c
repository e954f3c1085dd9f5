// atanh a = ln((1 + a) / (1 - a)) / 2, for a = |x|. Taking 2^k out of that ratio leaves
//
//   atanh a = k (ln 2) / 2 + atanh s,   s = ((1 + a) - 2^k (1 - a)) / ((1 + a) + 2^k (1 - a)),
//
// and atanh s is a polynomial. Gathered by powers of a, the numerator and the denominator are each
// one fma. The bound is 3 ULP in float and 2.2 in double, for all x.
#include <core/leading_word.h>
#include <core/quotient.h>
#include <hyperbolic/atanh_series.h>
#include <hyperbolic/odd.h>
#include <nm.h>

// Nearer to 1 than this, k is at least 22, and soon 1 + 2^k is not exact in float. The plain
// formula is accurate there in both types.
static const Real near_pole = (Real)(1 - 0x1p-21);

NM_RARE Real atanh_by_log(Real a) { return mul(TYPED(nm_log)(divide(add(1, a), sub(1, a))), (Real)0.5); }

// The pole and the NaN beyond it make no call.
NM_INLINE Real atanh_at_end(Real a) {
  return a < 1 ? atanh_by_log(a) : a == 1 ? INFINITY_REAL : NAN_REAL;
}

NM_PUBLIC Real TYPED(nm_atanh)(Real x) {
  Real a = absolute(x);
  // A number's bits are a rough log2 of it, so their difference gives k, in exponent units. Up to
  // a = 1/2 it is 3 a units, so the bias keeps k = 0, and s = a, until a = 1/4: a smaller result
  // would lose bits to the cancellation against a negative s. Then -0.12 < s < 0.283.
  uint32_t log_ratio = leading_word(add(1, a)) - leading_word(sub(1, a));
  uint32_t scaled_k = (log_ratio + EXPONENT_UNIT / 4) & -EXPONENT_UNIT;
  Real power = from_leading_word(leading_word((Real)1) + scaled_k);
  Real more = add(1, power), less = sub(1, power);
  Real denominator = fma(a, less, more);
  Real s = mul(fma(a, more, less), BY_PRECISION(approx_recip, reciprocal)(denominator));
  Real step = BY_PRECISION(LN_2_F32, LN_2_F64) / 2 / EXPONENT_UNIT;
  Real y = fma((Real)(int32_t)scaled_k, step, ODD_SERIES(s, TYPED(atanh_series)));
  return flip_sign(rarely(a >= near_pole) ? atanh_at_end(a) : y, leading_word(x));
}
