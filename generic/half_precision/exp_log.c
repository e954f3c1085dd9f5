// OpenCL's half_ exponentials and logarithms, from the approximate exp2 and log2.
#include <core/constants.h>
#include <nm.h>

// The square of half the power: a product underflows gradually, where the approximation flushes.
NM_INLINE float exponential(float x, float half_log2_of_base) {
  float root = approx_exp2(mul(x, half_log2_of_base));
  return mul(root, root);
}

NM_PUBLIC float nm_half_exp_f32(float x) { return exponential(x, 0.5f * LOG2_E_F32); }
NM_PUBLIC float nm_half_exp10_f32(float x) { return exponential(x, 0.5f * LOG2_10_F32); }

// Near one the approximation's error is absolute, so two terms of the series replace it.
NM_PUBLIC float nm_half_log2_f32(float x) {
  float far = approx_log2(is_tiny(x) ? mul(x, 0x1p24f) : x), offset = sub(x, 1.0f);
  float near = mul(offset, fma(offset, -0.5f * LOG2_E_F32, LOG2_E_F32));
  return absolute(offset) < 0x1p-7f ? near : is_tiny(x) ? sub(far, 24.0f) : far;
}

NM_PUBLIC float nm_half_log_f32(float x) { return mul(nm_half_log2_f32(x), LN_2_F32); }
NM_PUBLIC float nm_half_log10_f32(float x) { return mul(nm_half_log2_f32(x), LOG10_2_F32); }
