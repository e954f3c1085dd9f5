// The half activations in float, times a dither near 1, before activation_f16.c rounds them. Each
// is within about an ULP of float where half needs all its digits. The exponential is a polynomial
// and the reciprocal is refined, so the results hardly depend on the target. The clamps lie where
// the half result has stopped changing.
#pragma once

#include <activation/dither.h>
#include <activation/ramp.h>
#include <core/constants.h>
#include <core/division.h>
#include <core/integer_shift.h>
#include <nm.h>

// 2^(a b) = power * value, with the product unrounded.
typedef struct {
  float power, value;
} Power;

NM_INLINE Power exp2_of_product(float a, float b, int offset) {
  static NM_BANKED const float exp2_terms[] = {0x1p0f,         0x1.62e43p-1f, 0x1.ebfbd8p-3f,
                                               0x1.c6af76p-5f, 0x1.3b30ap-7f, 0x1.5f0b82p-10f,
                                               0x1.3fa206p-13f};
  float shifted = fma(a, b, INTEGER_SHIFT_F32), r = fma(a, b, sub(INTEGER_SHIFT_F32, shifted));
  return (Power){power_of_two(shifted_integer(shifted) + offset), POLYNOMIAL(r, exp2_terms)};
}

// 1 / (1 + 2^(a b))
NM_INLINE float logistic(float a, float b, float dither) {
  Power e = exp2_of_product(a, b, 0);
  return dithered_reciprocal(fma(e.power, e.value, 1.0f), dither);
}

// For |x| up to 24.
NM_INLINE float sigmoid_for_f16(float x, float dither) { return logistic(x, -LOG2_E_F32, dither); }

NM_INLINE float silu_for_f16(float x, float dither) {
  float low = at_least(x, -24.0f);
  return mul(low, sigmoid_for_f16(minimum(low, 24.0f), dither));
}

// gelu_tanh x = x / (1 + 2^(x P(x^2)))
static NM_BANKED const float exponent_terms[] = {-0x1.26aec2p1f, -0x1.a5a7dp-4f};

NM_INLINE float gelu_tanh_for_f16(float x, float dither) {
  float low = at_least(x, -8.0f), held = minimum(low, 8.0f);
  return mul(low, logistic(held, POLYNOMIAL(mul(held, held), exponent_terms), dither));
}

// x n / (n + 2), where n = E (E + 2) and E = e^x.
NM_INLINE float mish_for_f16(float x, float dither) {
  float low = at_least(x, -24.0f);
  Power growth = exp2_of_product(minimum(low, 8.0f), LOG2_E_F32, 0);
  float e = mul(growth.power, growth.value), n = fma(e, e, add(e, e));
  return mul(low, mul(close_quotient(n, add(n, 2.0f)), dither));
}

// normcdf b = 2^(b P(b) - 1), for b = -|x|.
NM_INLINE float gelu_for_f16(float x, float dither) {
  static NM_BANKED const float log2_tail_terms[] = {
      0x1.26aec2p0f,    -0x1.d63ef2p-2f,  0x1.ad67b8p-5f,   0x1.c3444p-8f,
      -0x1.51d98ap-14f, -0x1.64a944p-12f, -0x1.b31edap-14f, -0x1.3621bcp-16f,
      -0x1.19507ap-19f, -0x1.2d8c4p-23f,  -0x1.238bap-28f};
  float b = folded(x, 5.75f);
  Power tail = exp2_of_product(b, POLYNOMIAL(b, log2_tail_terms), -1);
  return mul(fma(mul(b, tail.power), tail.value, ramp(x)), dither);
}

NM_INLINE float softplus_for_f16(float x, float dither) {
  Power e = exp2_of_product(folded(x, 24.0f), LOG2_E_F32, 0);
  return mul(ramp_plus_log1p(x, mul(e.power, e.value)), dither);
}
