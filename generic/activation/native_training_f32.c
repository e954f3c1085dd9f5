// native_mish and the native derivatives. Their bounds, in functions/activation.toml, follow from
// those of the approximations, and hold for all x. The 16-bit forms round these.
#include <activation/fold.h>
#include <core/constants.h>
#include <core/range.h>
#include <nm.h>

// With t = tanh(x/2), sigmoid' x = (1 - t^2) / 4.
NM_PUBLIC float nm_native_sigmoid_grad_f32(float x) {
  float t = nm_native_tanh_f32(mul(x, 0.5f));
  return mul(fma(negate(t), t, 1.0f), 0.25f);
}

// silu' x = (1 + t + h (1 - t^2)) / 2, with h = x/2. h multiplies tanh's error, so it stops where
// tanh rounds to 1.
NM_PUBLIC float nm_native_silu_grad_f32(float x) {
  float h = mul(up_to(at_least(x, -20.0f), 20.0f), 0.5f), t = nm_native_tanh_f32(h);
  return fma(fma(h, fma(negate(t), t, 1.0f), t), 0.5f, 0.5f);
}

// For both GELUs f'(b) is nearly e^(-b^2 / 2) P(b) at b = -|x|, and f'(x) - 1/2 is odd. That
// difference is positive for a positive x, so it takes the sign of x.
NM_INLINE float gaussian_gradient(float x, const float *terms) {
  float b = folded(x, 8.0f), gaussian = approx_exp2(mul(mul(b, b), -LOG2_E_F32 / 2));
  float difference = fma(gaussian, horner(b, terms, 5), -0.5f);
  return add(as_f32(merge_bits(0x80000000, bits_of(x), bits_of(difference))), 0.5f);
}

NM_PUBLIC float nm_native_gelu_grad_f32(float x) {
  static const float gelu_grad_terms[] = {0x1.ffbfecp-2f, 0x1.94ba74p-1f, 0x1.b78a0cp-3f,
                                          0x1.22bd9p-4f, 0x1.458f5p-7f};
  return gaussian_gradient(x, gelu_grad_terms);
}

NM_PUBLIC float nm_native_gelu_tanh_grad_f32(float x) {
  static const float gelu_tanh_grad_terms[] = {0x1.ffe88p-2f, 0x1.96903cp-1f, 0x1.cfd58ep-3f,
                                               0x1.4bc56p-4f, 0x1.8d79f6p-7f};
  return gaussian_gradient(x, gelu_tanh_grad_terms);
}

// mish x = x n / (n + 2), with n = E (E + 2) and E = e^x. The gate is not symmetric, so one
// approximation would need two polynomials, which cost as much as the reciprocal does.
NM_PUBLIC float nm_native_mish_f32(float x) {
  float low = at_least(x, -100.0f), e = approx_exp2(mul(minimum(low, 12.0f), LOG2_E_F32));
  float n = mul(e, add(e, 2.0f));
  // The approximate gate may pass 1, and the largest x would then overflow.
  return mul(low, minimum(mul(n, approx_recip(add(n, 2.0f))), 1.0f));
}

// mish' x = n / (n + 2) + 4 x E (E + 1) / (n + 2)^2
NM_PUBLIC float nm_native_mish_grad_f32(float x) {
  float held = up_to(at_least(x, -100.0f), 12.0f), e = approx_exp2(mul(held, LOG2_E_F32));
  float n = mul(e, add(e, 2.0f)), inverse = approx_recip(add(n, 2.0f));
  return mul(fma(mul(mul(held, 4.0f), fma(e, e, e)), inverse, n), inverse);
}
