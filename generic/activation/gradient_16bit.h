// The derivatives for the 16-bit types: the usual formulas in float, times a dither (dither.h).
// Their terms cancel beside a zero, but no 16-bit number lies near enough to suffer from it.
#pragma once

#include <activation/activation_f16.h>
#include <activation/gradient_terms.h>
#include <activation/logistic.h>
#include <core/quotient.h>

// The arguments that a formula takes: in half by their size, and in bfloat16 from low to high. Past
// these the rounded result no longer changes, and short of them no step overflows.
typedef struct {
  float half_size, low, high;
} Limits;

static const Limits sigmoid_limits = {24, -110, 110}, silu_limits = {24, -110, 24},
                    gelu_limits = {7, -14.75f, 7}, gelu_tanh_limits = {6, -11.5f, 6},
                    mish_limits = {21, -110, 21};

// 2^(a b). Half has few bits to spare, and takes a polynomial. bfloat16 needs results among the
// subnormals, which the approximation flushes, so it squares the root.
NM_INLINE float exponential(float a, float b, bool is_half) {
  if (is_half) {
    Power e = exp2_of_product(a, b, 0);
    return mul(e.power, e.value);
  }
  float root = approx_exp2(mul(a, mul(b, 0.5f)));
  return mul(root, root);
}

// E / (1 + E)^2, which is the sigmoid's slope at ln E, and so also at -ln E.
NM_INLINE float sigmoid_slope(float e, float dither) {
  return dithered_quotient(e, fma(e, add(e, 2.0f), 1.0f), dither);
}

NM_INLINE float sigmoid_gradient(float x, float dither, bool is_half) {
  return sigmoid_slope(exponential(absolute(x), -LOG2_E_F32, is_half), dither);
}

NM_INLINE float silu_gradient(float x, float dither, bool is_half) {
  float e = exponential(x, LOG2_E_F32, is_half);
  return mul(add(add(x, 1.0f), e), sigmoid_slope(e, dither));
}

// s (1 + x z' (1 - s)), where s is the sigmoid of the cubic z.
NM_INLINE float gelu_tanh_gradient(float x, float dither, bool is_half) {
  float square = mul(x, x), slope = fma(square, 3 * logit_terms_f32[2], logit_terms_f32[0]);
  float e = exponential(POLYNOMIAL(square, exponent_terms), negate(x), is_half);
  float complement = dithered_reciprocal(add(e, 1.0f), dither);
  return mul(mul(e, complement), fma(mul(x, slope), complement, 1.0f));
}

// As in gradient_f32_f64.c, but here x^2 is exact.
NM_INLINE float gelu_gradient(float x, float dither, bool is_half) {
  float a = absolute(x), gaussian = exponential(mul(x, x), -LOG2_E_F32 / 2, is_half);
  float distance = add(sub(gelu_zero_f32[0], a), gelu_zero_f32[1]);
  float tail = mul(mul(distance, RATIO_PLUS(a, gelu_factor_f32, gelu_far_f32)), gaussian);
  return mul(sign_bit(x) ? tail : sub(1.0f, tail), dither);
}

// W E / (n + 2)^2, where E = e^x, n = E (E + 2) and W = 4 (x + 1) + (4 x + 6) E + 4 E^2 + E^3.
NM_INLINE float mish_gradient(float x, float dither, bool is_half) {
  float e = exponential(x, LOG2_E_F32, is_half), n = fma(e, e, add(e, e));
  float w = fma(fma(add(e, 4.0f), e, fma(x, 4.0f, 6.0f)), e, fma(x, 4.0f, 4.0f));
  return mul(w, dithered_quotient(e, fma(n, add(n, 4.0f), 4.0f), dither));
}
