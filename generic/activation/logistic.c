// sigmoid, silu, gelu_tanh and softplus, from an exponential of z. Where that could overflow they
// use e = exp(-|z|), and for negative z apply its power of two last, so that the tail keeps its
// accuracy into the subnormals.
#include <activation/halving.h>
#include <exp/core.h>
#include <nm.h>
#include <target/clamp.h>

// factor * sigmoid(z), where `decay` is exp(-|z|). The division's remainder takes 1 + e unrounded.
NM_INLINE float times_sigmoid(float factor, bool negative, ScaledFloat decay) {
  float e = scale_normal(decay.value, decay.exponent < -60 ? -60 : decay.exponent);
  float numerator = negative ? decay.value : 1.0f, inverse = approx_recip(add(e, 1.0f));
  float quotient = mul(numerator, inverse);
  quotient = fma(fma(-quotient, e, sub(numerator, quotient)), inverse, quotient);
  return scale_gradually(mul(factor, quotient), negative ? decay.exponent : 0);
}

NM_INLINE double times_sigmoid(double factor, bool negative, ScaledDouble decay) {
  double e = scale_normal(decay.value, decay.exponent < -60 ? -60 : decay.exponent);
  double numerator = negative ? decay.value : 1.0, inverse = approx_recip(add(e, 1.0));
  double quotient = mul(numerator, inverse);
  for (int step = 0; step < 2; step++)
    quotient = fma(fma(-quotient, e, sub(numerator, quotient)), inverse, quotient);
  return scale_gradually(mul(factor, quotient), negative ? decay.exponent : 0);
}

// Beyond these every result is zero, or has stopped changing. NaN passes.
NM_INLINE float bounded(float x) { return at_least(x, -120.0f); }
NM_INLINE double bounded(double x) { return x < -800.0 ? -800.0 : x; }
NM_INLINE ScaledFloat decay_of(float x) { return exp_scaled(bounded(-absolute(x))); }
NM_INLINE ScaledDouble decay_of(double x) { return exp_scaled(bounded(-absolute(x))); }

// factor / (1 + e), for an e that is far from overflow and underflow.
NM_INLINE float over_one_plus(float factor, ScaledFloat e) {
  float divisor = fma(e.value, power_of_two_f32(e.exponent), 1.0f), inverse = approx_recip(divisor);
  float quotient = mul(factor, inverse);
  // In this order of signs, a zero keeps its own.
  return fma(fma(quotient, divisor, -factor), -inverse, quotient);
}

NM_RARE float far_sigmoid(float factor, float x) {
  return times_sigmoid(bounded(factor), sign_bit(x), decay_of(x));
}

NM_PUBLIC float nm_sigmoid_f32(float x) {
  if (rarely(absolute(x) > 80.0f))
    return far_sigmoid(1.0f, x);
  return over_one_plus(1.0f, exp_scaled(-x));
}

// Scaling by a NaN's exponent may turn it into a number, so the factor carries it.
NM_PUBLIC double nm_sigmoid_f64(double x) {
  return times_sigmoid(is_nan(x) ? x : 1.0, sign_bit(x), decay_of(x));
}

NM_PUBLIC float nm_silu_f32(float x) {
  if (rarely(absolute(x) > 80.0f))
    return far_sigmoid(x, x);
  return over_one_plus(x, exp_scaled(-x));
}

NM_PUBLIC double nm_silu_f64(double x) {
  return is_halved(x) ? just_above_half(x) : times_sigmoid(bounded(x), sign_bit(x), decay_of(x));
}

// The exponential magnifies the error of z a hundredfold, so z has two words. The sum cannot
// cancel.
NM_INLINE ScaledFloat exp_of_minus_logit(float x) {
  static const float logit_terms_f32[] = {0x1.988454p0f, -0x1.857936p-25f, 0x1.2444f2p-4f,
                                          0x1.49b16ap-29f};
  const float *c = logit_terms_f32;
  Float2 cubic = mul(two_product(x, x), (Float2){c[2], c[3]}), slope = two_sum(cubic.hi, c[0]);
  slope.lo = add(slope.lo, add(cubic.lo, c[1]));
  return exp_scaled(mul(slope, -x));
}

NM_RARE float far_gelu_tanh(float x) {
  return times_sigmoid(bounded(x), sign_bit(x), exp_of_minus_logit(minimum(absolute(x), 12.0f)));
}

NM_PUBLIC float nm_gelu_tanh_f32(float x) {
  if (rarely(absolute(x) > 9.0f))
    return far_gelu_tanh(x);
  return over_one_plus(x, exp_of_minus_logit(x));
}

NM_PUBLIC double nm_gelu_tanh_f64(double x) {
  static const double logit_terms_f64[] = {0x1.9884533d43651p0, -0x1.cbc0d30ebfd15p-54,
                                           0x1.2444f2a4d8b4bp-4, -0x1.6c843a29d1c7p-61};
  const double *c = logit_terms_f64;
  if (rarely(is_halved(x)))
    return just_above_half(x);
  double size = minimum(absolute(x), 24.0);
  Double2 cubic = mul(two_product(size, size), (Double2){c[2], c[3]}),
          slope = two_sum(cubic.hi, c[0]);
  slope.lo = add(slope.lo, add(cubic.lo, c[1]));
  return times_sigmoid(bounded(x), sign_bit(x), exp_scaled(mul(slope, -size)));
}

NM_PUBLIC float nm_softplus_f32(float x) {
  ScaledFloat decay = decay_of(x);
  return add(nm_log1p_f32(scale_gradually(decay.value, decay.exponent)), sign_bit(x) ? 0.0f : x);
}

NM_PUBLIC double nm_softplus_f64(double x) {
  ScaledDouble decay = decay_of(x);
  return add(nm_log1p_f64(scale_gradually(decay.value, decay.exponent)), sign_bit(x) ? 0.0 : x);
}
