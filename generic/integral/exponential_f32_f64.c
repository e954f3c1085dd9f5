// The exponential integrals E1(x) and Ei(x), which is -E1(-x) for a negative x. Bounds, for all x:
// exp1 5 ULP in float and 6 in double; expi 7 and 8, beside its zero too.
//
//   E1 below 3/4:  P(x) - ln x.
//   E1 from 3/4:   e^-x / (x + R(x)), where the ratio of polynomials R rises towards 1.
//   Ei below 8:    ln(x / x0) + (x - x0) P(x). Both terms vanish at the zero x0 = 0.3725, and they
//                  have the same sign.
//   Ei from 8:     e^x / (x + R(x - 8)), where R rises towards -1.
//
// The division comes before the scaling by the exponential's power of two, so that nothing
// overflows or underflows before the result does.
#include <core/quotient.h>
#include <core/range.h>
#include <exp/core.h>
#include <integral/coefficients.h>
#include <log/core.h>
#include <nm.h>

// Below the first, E1 is a normal number. From the second on, E1 is zero and Ei is infinite.
static const Real normal_limit = BY_PRECISION(80, 690), range_limit = BY_PRECISION(110, 750);
static const Real least_normal = BY_PRECISION(0x1p-126f, 0x1p-1022);

NM_INLINE Scaled exp_over(Real x, Real divisor) {
  Scaled power = exp_scaled(x);
  return (Scaled){close_quotient(power.value, divisor), power.exponent};
}

NM_INLINE Scaled exp1_of_large(Real x) {
  return exp_over(negate(x), RATIO_PLUS(x, TYPED(exp1_offset), x));
}

NM_INLINE Real exp1_of_moderate(Real x) {
  Real below = sub(POLYNOMIAL(x, TYPED(exp1_terms)), log_normal(x));
  Scaled above = exp1_of_large(x);
  return x < (Real)0.75 ? below : scale_normal(above.value, above.exponent);
}

NM_RARE Real exp1_of_unusual(Real x) {
  if (magnitude_bits(x) == 0)
    return INFINITY_REAL;
  if (sign_bit(x) || is_nan(x))
    return NAN_REAL;
  if (is_tiny(x)) {
    Split split = lowered_if_subnormal(split_near_one(raised_if_subnormal(x)), x);
    return sub(TYPED(exp1_terms)[0], log_of_split(split));
  }
  if (bits_of(x) >= bits_of(range_limit))
    return 0;
  Scaled result = exp1_of_large(x);
  return scale_gradually(result.value, result.exponent);
}

NM_PUBLIC Real TYPED(nm_exp1)(Real x) {
  if (rarely(!is_between(x, least_normal, normal_limit)))
    return exp1_of_unusual(x);
  return exp1_of_moderate(x);
}

// Where x / x0 is near 1, its rounding would swamp the logarithm, so x - x0 takes its place.
NM_INLINE Real expi_of_small(Real x) {
  Real distance = sub(sub(x, TYPED(expi_zero)[0]), TYPED(expi_zero)[1]);
  Split split = split_near_one(mul(x, TYPED(expi_inverse_zero)));
  Real f = split.exponent == 0 ? mul(distance, TYPED(expi_inverse_zero)) : sub(split.mantissa, 1);
  Real log = fma(split.exponent, BY_PRECISION(LN_2_F32, LN_2_F64), log1p_near_zero(f));
  return fma(distance, POLYNOMIAL(x, TYPED(expi_terms)), log);
}

// For a normal x, +infinity and NaN.
NM_LONG Real expi_of_positive(Real x) {
  if (bits_of(x) < bits_of((Real)8))
    return expi_of_small(x);
  if (bits_of(x) >= bits_of(range_limit))
    return is_nan(x) ? x : INFINITY_REAL;
  Real offset = sub(x, 8);
  Scaled result = exp_over(x, RATIO_PLUS(offset, TYPED(expi_offset), x));
  return scale_gradually(result.value, result.exponent);
}

// Near zero both sides are ln |x| + 0.577.
NM_PUBLIC Real TYPED(nm_expi)(Real x) {
  if (sign_bit(x) || is_tiny(x))
    return negate(TYPED(nm_exp1)(absolute(x)));
  return expi_of_positive(x);
}
