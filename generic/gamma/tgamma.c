// Gamma(x) = e^(ln Gamma(1 + x)) / x, in one path from tiny arguments to near overflow. Negative
// arguments reflect: Gamma(x) = pi / (sin(pi x) Gamma(1 + |x|)).
#include <exp/core.h>
#include <gamma/factorial.h>
#include <gamma/reflection.h>
#include <nm.h>

// Below these, Gamma(x) is 1 / x to a small part of an ULP.
#define NEAR_POLE_F32 0x1p-30f
#define NEAR_POLE_F64 0x1p-60

// e^(leading + correction) sqrt(pi / 2) / divisor
NM_INLINE ScaledFloat exponential_over(float leading, float correction, float divisor) {
  float small = add(correction, log_root_half_pi_f32);
  ReducedFloat reduced =
      subtract_ln2_multiple(leading, fma(add(leading, small), LOG2_E_F32, INTEGER_SHIFT_F32));
  return (ScaledFloat){close_quotient(exp_near_zero(add(reduced.rest, small)), divisor),
                       reduced.exponent};
}

NM_INLINE ScaledDouble exponential_over(double leading, double correction, double divisor) {
  double small = add(correction, log_root_half_pi_f64);
  ReducedDouble reduced = subtract_ln2_multiple(
      leading, fma(to_f32(add(leading, small)), LOG2_E_F32, INTEGER_SHIFT_F32));
  return (ScaledDouble){close_quotient(exp_near_zero(add(reduced.rest, small)), divisor),
                        reduced.exponent};
}

NM_INLINE ScaledFloat gamma_of_positive(float x) {
  LogFactorialF32 log = log_factorial(x);
  ScaledFloat half = exponential_over(log.leading, log.correction, x);
  return (ScaledFloat){half.value, half.exponent + 1};
}
NM_INLINE ScaledDouble gamma_of_positive(double x) {
  LogFactorialF64 log = log_factorial(x);
  ScaledDouble half = exponential_over(log.leading, log.correction, x);
  return (ScaledDouble){half.value, half.exponent + 1};
}

// The clamps lie past overflow and underflow.
NM_RARE float gamma_of_unusual(float x) {
  if (magnitude_bits(x) < bits_of(NEAR_POLE_F32))
    return divide(1.0f, x);
  if (has_no_gamma(x))
    return NAN_F32;
  ScaledFloat result;
  if (sign_bit(x)) {
    LogFactorialF32 log = log_factorial(minimum(-x, 50.0f));
    result = exponential_over(-log.leading, -log.correction, sine_for_reflection(x));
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
    LogFactorialF64 log = log_factorial(minimum(-x, 200.0));
    result = exponential_over(-log.leading, -log.correction, sine_for_reflection(x));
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
