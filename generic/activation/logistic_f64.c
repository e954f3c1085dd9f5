// sigmoid, silu and gelu_tanh in double, within 4 ULP for all x. With e = exp(-|z|), which cannot
// overflow, sigmoid z is 1 / (1 + e) for a positive z and e / (1 + e) for a negative one.
#include <activation/halving.h>
#include <activation/logistic.h>
#include <nm.h>

// factor * sigmoid(z), where `decay` is e.
NM_INLINE double times_sigmoid(double factor, bool negative, Scaled decay) {
  double e = beside_one(decay);
  double numerator = negative ? decay.value : 1, inverse = approx_recip(add(e, 1));
  double quotient = mul(numerator, inverse);
  // The remainder (numerator - quotient) - quotient e takes 1 + e unrounded. Each step gains the
  // approximation's 19 bits.
  for (int step = 0; step < 2; step++)
    quotient = fma(fma(negate(quotient), e, sub(numerator, quotient)), inverse, quotient);
  return scale_gradually(mul(factor, quotient), negative ? decay.exponent : 0);
}

// Scaling by a NaN's exponent may turn it into a number, so the factor carries it.
NM_PUBLIC double nm_sigmoid_f64(double x) {
  return times_sigmoid(is_nan(x) ? x : 1.0, sign_bit(x), decay_of(x));
}

NM_PUBLIC double nm_silu_f64(double x) {
  return is_halved(x) ? just_above_half(x) : times_sigmoid(bounded(x), sign_bit(x), decay_of(x));
}

NM_PUBLIC double nm_gelu_tanh_f64(double x) {
  if (rarely(is_halved(x)))
    return just_above_half(x);
  double size = minimum(absolute(x), GELU_TANH_LIMIT);
  return times_sigmoid(bounded(x), sign_bit(x), exp_of_minus_logit(size));
}
