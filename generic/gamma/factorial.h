// ln Gamma(1 + a) less a multiple of ln 2, ready for an exponential. Its absolute error becomes
// Gamma's relative one, so the large terms of Stirling's formula must cancel exactly.
//
// With t = a + 1/2 = 2^k + v and h = v / 2^(k + 1),
//   t (ln t - 1) = (k t - 3/2 2^k) ln 2 + (3/2 ln 2 - 1) 2^k + v h + v h^2 Q(h).
// The first bracket is exact once the multiple is taken from it, and Q's term stays under 1, so no
// logarithm in two words is needed.
#pragma once

#include <exp/core.h>
#include <gamma/stirling.h>

// The bits of the float 2^k that is nearest to t in the logarithm.
NM_INLINE uint32_t nearest_power_bits(float t) {
  return (bits_of(t) + (bits_of(1.0f) - bits_of(0.70710678f))) & 0x7f800000;
}
NM_INLINE float exponent_of_power(uint32_t bits) {
  return fma((float)(int32_t)bits, 0x1p-23f, -127.0f);
}

// (t (ln t - 1) + small) / ln 2, rounded to an integer, plus INTEGER_SHIFT_F32.
NM_INLINE float shifted_multiple(float t, float small) {
  float large = mul(t, sub(approx_log2(t), LOG2_E_F32));
  return add(fma(small, LOG2_E_F32, large), INTEGER_SHIFT_F32);
}

// k / 2 - 3/2 2^k - n, exactly.
NM_INLINE float exact_terms(uint32_t power_bits, float shifted) {
  float less_multiple = fma(as_f32(power_bits), -1.5f, sub(INTEGER_SHIFT_F32, shifted));
  return fma(exponent_of_power(power_bits), 0.5f, less_multiple);
}

// ln Gamma(1 + a) - ln sqrt(2 pi) + offset, for 0 <= a <= 50 in float and 200 in double.
NM_INLINE ReducedFloat reduce_log_factorial(float a, float offset) {
  static const float power_factor_f32 = 0x1.45647ep-5f;
  static NM_BANKED const float factorial_cubic_f32[] = {
      -0x1.555556p-1f, 0x1.55567ap-1f, -0x1.999bb4p-1f, 0x1.10a49p0f,
      -0x1.84b9bep0f,  0x1.30b52p1f,   -0x1.fd819p1f,   0x1.14e32ap2f};
  float t = add(a, 0.5f);
  uint32_t power_bits = nearest_power_bits(t);
  float power = as_f32(power_bits);
  float v = sub(a, sub(power, 0.5f));
  float h = mul(v, as_f32(bits_of(0.5f) + bits_of(1.0f) - power_bits));
  float small = stirling_correction(a, offset);
  float shifted = shifted_multiple(t, small);
  float bracket = fma(exponent_of_power(power_bits), a, exact_terms(power_bits, shifted));
  float large = fma(v, h, fma(bracket, LN_2_F32, mul(power, power_factor_f32)));
  small = fma(mul(v, h), mul(h, POLYNOMIAL(h, factorial_cubic_f32)), small);
  return (ReducedFloat){add(large, small), shifted_integer(shifted)};
}

// The terms are four times as large here, so the constants and v h have a second word.
NM_INLINE ReducedDouble reduce_log_factorial(double a, double offset) {
  static const double power_factor_f64 = 0x1.45648p-5;
  static const double power_factor_tail_f64 = -0x1.88a9192fca255p-29;
  static const double factorial_ln2_f64 = 0x1.62e42fefa39efp-1;
  static const double factorial_ln2_tail_f64 = 0x1.abc9ep-56;
  static NM_BANKED const double factorial_cubic_f64[] = {
      -0x1.555555555554bp-1, 0x1.5555555555219p-1, -0x1.999999999c487p-1, 0x1.111111116a68cp0,
      -0x1.861861846b93fp0,  0x1.249248e80c856p1,  -0x1.c71c720b328b8p1,  0x1.6c16d6c57fd6ep2,
      -0x1.29e42p3,          0x1.f077dp3,          -0x1.a4139p4,          0x1.6856dp5,
      -0x1.38afcp6,          0x1.0f16bp7,          -0x1.d384cp7,          0x1.b61a8p8,
      -0x1.d119ep9,          0x1.93607p10,         -0x1.52cccp10};
  float t = add(to_f32(a), 0.5f);
  uint32_t power_bits = nearest_power_bits(t);
  int k = (int)(power_bits >> 23) - 127;
  double power = power_of_two_f64(k);
  double v = sub(a, sub(power, 0.5));
  double h = mul(v, power_of_two_f64(-1 - k));
  double small = stirling_correction(a, fma(power, power_factor_tail_f64, offset));
  float shifted = shifted_multiple(t, to_f32(small));
  double bracket = fma((double)k, a, to_f64(exact_terms(power_bits, shifted)));
  double sum = fma(v, h, mul(power, power_factor_f64));
  double quadratic = fma(power, -power_factor_f64, sum);
  small = add(small, fma(bracket, factorial_ln2_tail_f64, fma(v, h, -quadratic)));
  small = fma(quadratic, mul(h, POLYNOMIAL(h, factorial_cubic_f64)), small);
  return (ReducedDouble){add(fma(bracket, factorial_ln2_f64, sum), small),
                         shifted_integer(shifted)};
}
