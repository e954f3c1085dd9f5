// erfcx x = e^(x^2) erfc x, within 4.2 ULP in float and 3.5 in double.
//
// erfcx a = 1 / D(a) with D(a) = 1 + a (sqrt(pi) + P(a) / Q(a)), as in tail.h but for every a >= 0,
// and erfcx(-a) = 2 e^(a^2) - erfcx a. A large double has a short asymptotic series instead.
//
// The fit is of D / 16, so that at the largest a it is finite and its reciprocal a normal number.
#include <core/quotient.h>
#include <core/range.h>
#include <erf/coefficients.h>
#include <exp/core.h>
#include <nm.h>

// |x|, or `limit` if that is less or x is NaN. A double keeps its low word, which saves an
// instruction and adds under 2^-20 of the limit.
NM_INLINE float clamped_magnitude(float x, float limit) { return minimum(absolute(x), limit); }
NM_INLINE double clamped_magnitude(double x, double limit) {
  uint32_t high = magnitude_word(x);
  return from_words(high < high_word(limit) ? high : high_word(limit), low_word(x));
}

// 1 / divisor, by a Newton step in float and one of third order in double. An infinite a makes the
// step's error NaN, where the result must be zero: `maximum` drops that NaN, and double tests a.
NM_INLINE float inverse_of_divisor(float divisor, [[maybe_unused]] float a) {
  float inverse = approx_recip(divisor);
  return fma(inverse, maximum(fma(negate(divisor), inverse, 1.0f), -1.0f), inverse);
}
NM_INLINE double inverse_of_divisor(double divisor, double a) {
  double inverse = approx_recip(divisor);
  double error = fma(negate(divisor), inverse, 1.0);
  return high_word(a) == high_word(INFINITY_F64) ? inverse
                                                 : fma(inverse, fma(error, error, error), inverse);
}

// For a >= 0. A NaN stays in the divisor.
NM_INLINE Real erfcx_of_positive(Real a) {
  // The ratio falls as -1 / a, and from here on is under an eighth of sqrt(pi)'s last place. The
  // clamp keeps Q finite.
  Real bounded = BY_PRECISION(minimum(a, 0x1p26f), clamped_magnitude(a, 0x1p56));
  Real divisor = fma(a, RATIO_PLUS(bounded, TYPED(erfcx), TYPED(erfcx_slope)), (Real)0.0625);
  return mul(inverse_of_divisor(divisor, a), (Real)0.0625);
}

// For x >= 32: v (1 / sqrt(pi) + S(v^2)) with v = 1 / x. S is small, and starts with the constant's
// second word.
NM_INLINE double erfcx_of_large(double x) {
  double v = reciprocal(x), square = mul(v, v);
  return fma(v, inverse_root_pi_f64, mul(v, POLYNOMIAL(square, erfcx_series_f64)));
}

NM_PUBLIC Real TYPED(nm_erfcx)(Real x) {
  // The upper limit keeps every term a normal number.
  if (REAL_BITS == 64 && is_between(x, 32, BY_PRECISION(INFINITY_F32, 0x1p500)))
    return (Real)erfcx_of_large(x);
  Real right = erfcx_of_positive(absolute(x));
  if (!sign_bit(x))
    return right;
  // 2 e^(a^2) overflows from 9.383 and from 26.629. At these limits e^(a^2) itself is still finite.
  Real a = clamped_magnitude(x, BY_PRECISION(9.39f, 0x1.aa2p4));
  Scaled growth = exp_scaled(two_product(a, a));
  return fma(scale_normal(growth.value, growth.exponent), 2, negate(right));
}
