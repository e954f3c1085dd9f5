// bfloat16 activations, straight from the approximations. A few results lie so near a midpoint
// that the approximations' error could carry them over it. Small biases move these away, such that
// every argument rounds correctly with the approximations at either end of their documented error.
#include <core/constants.h>
#include <half/forms.h>
#include <target/clamp.h>

NM_INLINE float inverse_of_sum(float one, float exponent) {
  return approx_recip(add(one, approx_exp2(exponent)));
}

// Near zero, 1/2 + x/4 is often a midpoint, and the exact result lies toward 1/2 from it.
NM_INLINE float biased_sigmoid(float x, float toward_half, float one) {
  return inverse_of_sum(one, fma(x, -LOG2_E_F32, copy_sign(toward_half, x)));
}

NM_INLINE float sigmoid_for_bf16(float x) { return biased_sigmoid(x, 0x1p-20f, 1.0f); }

// silu 5.9375 lies just below a midpoint.
NM_INLINE float silu_for_bf16(float x) {
  return mul(x, biased_sigmoid(x, 0x1.8p-20f, 1.0f + 0x1p-22f));
}

// max(x, 0) - |x| normcdf(-|x|), with a polynomial for the logarithm of the tail.
NM_INLINE float gelu_for_bf16(float x) {
  static const float log2_tail_terms[] = {-0x1.ffffp-1f,   0x1.26bd06p0f,   -0x1.d53144p-2f,
                                          0x1.bd219p-5f,   0x1.1f1e36p-7f,  0x1.0be762p-10f,
                                          0x1.4dc18cp-14f, 0x1.ea9b3ep-19f, 0x1.3f0b84p-24f};
  const uint32_t minus_zero = bits_of(-0.0f);
  float below_zero = at_least(as_f32(bits_of(x) | minus_zero), -8.0f);
  float ramp = as_f32(__builtin_elementwise_min(bits_of(x), minus_zero));
  return fma(below_zero, approx_exp2(POLYNOMIAL(below_zero, log2_tail_terms)), ramp);
}

NM_INLINE float gelu_tanh_for_bf16(float x) {
  static const float exponent_terms[] = {-0x1.26aec2p1f, -0x1.a5a7dp-4f};
  return mul(x, inverse_of_sum(1.0f, mul(x, POLYNOMIAL(mul(x, x), exponent_terms))));
}

// max(x, 0) + ln(1 + e^-|x|). softplus -0.01526 lies just above a midpoint.
NM_INLINE float softplus_for_bf16(float x) {
  static const float log1p_series[] = {1.0f, -1.0f / 2, 1.0f / 3, -1.0f / 4};
  float decay = approx_exp2(fma(absolute(x), -LOG2_E_F32, 0x1p-21f));
  float ramp = maximum(x, 0.0f);
  float far = fma(decay, POLYNOMIAL(decay, log1p_series), ramp);
  float near = fma(approx_log2(add(decay, 1.0f)), LN_2_F32, ramp);
  return decay < 0x1p-4f ? far : near;
}

GUARDED_BF16_FORMS(gelu, gelu_for_bf16, -8.0f)

// Below these limits the exponential leaves the normal floats.
GUARDED_BF16_FORMS(sigmoid, sigmoid_for_bf16, -86.0f)
GUARDED_BF16_FORMS(silu, silu_for_bf16, -86.0f)
GUARDED_BF16_FORMS(gelu_tanh, gelu_tanh_for_bf16, -9.5f)
GUARDED_BF16_FORMS(softplus, softplus_for_bf16, -86.0f)
