// The principal branch of Lambert's W, the w >= -1 with w e^w = x, within 5 ULP.
//
// From x = -5/16 on, a fit in float guesses y = e^W to 2^-12, and so w = x / y. The true W is
// w (1 + c), where ln(1 + c) + w c = ln y - w. With a = 1 / (1 + w) and t = a (ln y - w), that
// gives
//   c = t + a t^2 / 2 + (a / 2 - 1/3) a t^3 + (5/8 a^2 - 5/6 a + 1/4) a t^4 + ...,
// of which float needs two terms and double four.
//
// Nearer to the branch point at -1/e, a would magnify the roundings. There W is -1 + p P(p), with
// p = sqrt(x + 1/e). Below the branch point the result is NaN.
#include <core/quotient.h>
#include <core/reciprocal.h>
#include <lambert/coefficients.h>
#include <log/core.h>
#include <nm.h>

// A double may be out of float's range, so its exponent is taken out first.
NM_INLINE float rough_log2(Real x) {
  if (REAL_BITS == 32)
    return approx_log2((float)x);
  int n = (int)(leading_word(x) >> EXPONENT_PLACE) - EXPONENT_BIAS;
  return add((float)n, approx_log2((float)split_with_exponent(x, n).mantissa));
}

// e^W / (1 + x) is 1 at x = 0 and falls as 1 / ln x. The root shortens the fit's interval.
NM_INLINE Real guess_exp_of_w(Real x) {
  Real sum = add(x, 1);
  float v = approx_sqrt(add(rough_log2(sum), 1.0f));
  float factor = mul(POLYNOMIAL(v, lambertw_guess_numerator),
                     approx_recip(POLYNOMIAL(v, lambertw_guess_denominator)));
  return mul(sum, (Real)factor);
}

NM_INLINE Real lambertw_by_correction(Real x) {
  Real y = guess_exp_of_w(x), inverse = close_reciprocal(y);
  Real a = quotient_plus(1, fma(x, inverse, 1), 0);
  Real t = mul(a, fma(negate(x), inverse, log_normal(y)));
  Real higher = (Real)0.5;
  if (REAL_BITS == 64) {
    Real fourth = fma(fma(a, (Real)5 / 8, (Real)-5 / 6), a, (Real)0.25);
    higher = fma(fma(fourth, t, fma(a, (Real)0.5, (Real)-1 / 3)), t, higher);
  }
  Real correction = fma(mul(t, t), mul(a, higher), t);
  // With x as the last factor, a subnormal result is rounded once, and a zero keeps its sign.
  return mul(x, fma(inverse, correction, inverse));
}

// For x < -5/16, +infinity and NaN.
NM_RARE Real lambertw_of_unusual(Real x) {
  if (!is_finite(x))
    return sign_bit(x) ? NAN_REAL : x;
  // The first sum is exact.
  Real distance = add(add(x, TYPED(inverse_e)[0]), TYPED(inverse_e)[1]);
  if (sign_bit(distance))
    return NAN_REAL;
  Real p = square_root(distance);
  return fma(p, POLYNOMIAL(p, TYPED(branch_terms)), -1);
}

NM_PUBLIC Real TYPED(nm_lambertw)(Real x) {
  uint32_t limit = sign_bit(x) ? leading_word((Real)-0.3125) : leading_word(INFINITY_REAL);
  return rarely(leading_word(x) >= limit) ? lambertw_of_unusual(x) : lambertw_by_correction(x);
}
