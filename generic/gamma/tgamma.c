// Gamma(x) = e^(ln Gamma(1 + x)) / x, in one path from tiny arguments to near overflow. Negative
// arguments reflect: Gamma(x) = pi / (sin(pi x) Gamma(1 + |x|)).
#include <core/range.h>
#include <exp/core.h>
#include <gamma/factorial.h>
#include <gamma/reflection.h>
#include <nm.h>

// Below these, Gamma(x) is 1 / x to a small part of an ULP.
#define NEAR_POLE_F32 0x1p-30f
#define NEAR_POLE_F64 0x1p-60

NM_INLINE ScaledFloat gamma_of_positive(float x) {
  ReducedFloat half = reduce_log_factorial(x, log_root_half_pi_f32);
  return (ScaledFloat){close_quotient(exp_near_zero(half.rest), x), half.exponent + 1};
}
NM_INLINE ScaledDouble gamma_of_positive(double x) {
  ReducedDouble half = reduce_log_factorial(x, log_root_half_pi_f64);
  return (ScaledDouble){close_quotient(exp_near_zero(half.rest), x), half.exponent + 1};
}

// The clamps lie past overflow and underflow.
NM_RARE float gamma_of_unusual(float x) {
  if (magnitude_bits(x) < bits_of(NEAR_POLE_F32))
    return divide(1.0f, x);
  if (has_no_gamma(x))
    return NAN_F32;
  ScaledFloat result;
  if (sign_bit(x)) {
    ReducedFloat over_pi = reduce_log_factorial(minimum(-x, 50.0f), -log_root_half_pi_f32);
    result = (ScaledFloat){close_quotient(exp_near_zero(-over_pi.rest), sine_for_reflection(x)),
                           -over_pi.exponent};
  } else {
    result = gamma_of_positive(minimum(x, 50.0f));
  }
  return scale_gradually(result.value, result.exponent);
}

NM_RARE double gamma_of_unusual(double x) {
  if (magnitude_bits(x) < bits_of(NEAR_POLE_F64))
    return divide(1.0, x);
  if (has_no_gamma(x))
    return NAN_F64;
  ScaledDouble result;
  if (sign_bit(x)) {
    ReducedDouble over_pi = reduce_log_factorial(minimum(-x, 200.0), -log_root_half_pi_f64);
    result = (ScaledDouble){close_quotient(exp_near_zero(-over_pi.rest), sine_for_reflection(x)),
                            -over_pi.exponent};
  } else {
    result = gamma_of_positive(minimum(x, 200.0));
  }
  return scale_gradually(result.value, result.exponent);
}

NM_PUBLIC float nm_tgamma_f32(float x) {
  if (rarely(!is_between(x, NEAR_POLE_F32, 35.0f)))
    return gamma_of_unusual(x);
  ScaledFloat scaled = gamma_of_positive(x);
  float result = scale_normal(scaled.value, scaled.exponent);
  // A factorial is an integer, so this makes the small ones exact.
  return round_even(x) == x ? round_even(result) : result;
}

NM_PUBLIC double nm_tgamma_f64(double x) {
  if (rarely(!is_between(x, NEAR_POLE_F64, 171.0)))
    return gamma_of_unusual(x);
  ScaledDouble scaled = gamma_of_positive(x);
  double result = scale_normal(scaled.value, scaled.exponent);
  return round_even(x) == x ? round_even(result) : result;
}
