// bfloat16 activations, correctly rounded: the usual formulas in float, on the approximations.
//
// Float has 16 bits more than the result, so the approximations' few ULP matter only where the
// exact result lies that near the midpoint of two bfloat16 numbers. Small biases move those results
// to the right side, such that every argument rounds correctly with the approximations at either
// end of their documented error.
#include <activation/forms_bf16.h>
#include <activation/ramp.h>
#include <core/constants.h>
#include <nm.h>

// The approximations flush subnormals, and bfloat16's are float's. So an exponential beyond 2^92 or
// 2^-92 is moved 2^64 toward 1, and a last product moves the result back. Beside either, 1 is all
// or nothing.
static const float far = 92, far_shift = 64, far_scale = 0x1p-64f;

// factor / (one + 2^exponent)
NM_INLINE float over_sum(float factor, float one, float exponent) {
  bool is_far = exponent > far;
  float power = approx_exp2(is_far ? sub(exponent, far_shift) : exponent);
  return mul(is_far ? mul(factor, far_scale) : factor, approx_recip(add(one, power)));
}

// sigmoid x = 1 / (1 + e^-x) = 1/2 + x/4 - x^3/48 + ... For a small x the first two terms are often
// exactly a midpoint, and the third decides, toward 1/2. The bias pushes the same way.
NM_INLINE float biased_exponent(float x, float toward_half) {
  return fma(x, -LOG2_E_F32, copy_sign(toward_half, x));
}

NM_INLINE float sigmoid_for_bf16(float x) {
  // Found by tools/search/any-gpu.
  static const float sigmoid_bias = 0x1p-20f;
  return over_sum(1.0f, 1.0f, biased_exponent(x, sigmoid_bias));
}

// silu 5.9375 lies about one float ULP below a midpoint, so the denominator is raised a little.
NM_INLINE float silu_for_bf16(float x) {
  // Found by tools/search/any-gpu.
  static const float silu_bias = 0x1.8p-20f;
  static const float silu_excess = 0x1p-22f;
  return over_sum(at_least(x, -110.0f), 1.0f + silu_excess, biased_exponent(x, silu_bias));
}

// gelu x = max(x, 0) + b normcdf(b), with b = -|x|, where log2 normcdf is a polynomial. Its square
// root stays a normal number down to the clamp, where the product rounds to zero.
NM_INLINE float gelu_for_bf16(float x) {
  static const float log2_root_terms[] = {-0x1.fffe82p-2f, 0x1.26c28cp-1f,  -0x1.d4e25ap-3f,
                                          0x1.c06c1ap-6f,  0x1.27b4ecp-8f,  0x1.24a43ep-11f,
                                          0x1.a0aaacp-15f, 0x1.97c428p-19f, 0x1.00f9e4p-23f,
                                          0x1.72b94cp-29f, 0x1.c99f34p-36f};
  float b = folded(x, 13.75f), root = approx_exp2(POLYNOMIAL(b, log2_root_terms));
  return fma(mul(b, root), root, ramp(x));
}

// x (1 + tanh u) / 2 = x / (1 + e^-2u), where u is a cubic in x.
NM_INLINE float gelu_tanh_for_bf16(float x) {
  static const float exponent_terms[] = {-0x1.26aec2p1f, -0x1.a5a7dp-4f};
  return over_sum(at_least(x, -11.0f), 1.0f, mul(x, POLYNOMIAL(mul(x, x), exponent_terms)));
}

// softplus x = max(x, 0) + ln(1 + d), with d = e^-|x|. The logarithm's error is absolute, so four
// terms of the series replace it for d < 1/16. softplus -0.01526 lies a quarter of a float ULP
// above a midpoint, so d is raised a little.
NM_INLINE float softplus_for_bf16(float x) {
  static const float log1p_series[] = {1.0f, -1.0f / 2, 1.0f / 3, -1.0f / 4};
  // Found by tools/search/any-gpu.
  static const float softplus_bias = 0x1p-21f;
  float exponent = fma(absolute(x), -LOG2_E_F32, softplus_bias);
  bool is_far = exponent < -far;
  float power = approx_exp2(is_far ? add(exponent, far_shift) : exponent);
  float decay = is_far ? mul(power, far_scale) : power;
  float by_series = fma(decay, POLYNOMIAL(decay, log1p_series), ramp(x));
  float by_logarithm = fma(approx_log2(add(decay, 1.0f)), LN_2_F32, ramp(x));
  return decay < 0x1p-4f ? by_series : by_logarithm;
}

BF16_FORMS(sigmoid, false, -86.0f)
BF16_FORMS(softplus, false, -86.0f)
BF16_FORMS(silu, true, -86.0f)
BF16_FORMS(gelu, true, -12.0f)
BF16_FORMS(gelu_tanh, true, -9.5f)
