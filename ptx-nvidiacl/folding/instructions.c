// PTX's exact instructions in C's operators, which LLVM folds. generator/nvptx/twins.py puts a call
// of plain_NAME in the place of each instruction NAME. One that is missing here only stops a fold.
#include <nm.h>

NM_PUBLIC float plain_nvvm_add_rn_f(float a, float b) { return a + b; }
NM_PUBLIC double plain_nvvm_add_rn_d(double a, double b) { return a + b; }
NM_PUBLIC float plain_sub_rn_f32(float a, float b) { return a - b; }
NM_PUBLIC double plain_sub_rn_f64(double a, double b) { return a - b; }
NM_PUBLIC float plain_nvvm_mul_rn_f(float a, float b) { return a * b; }
NM_PUBLIC double plain_nvvm_mul_rn_d(double a, double b) { return a * b; }
NM_PUBLIC float plain_div_rn_f32(float a, float b) { return a / b; }
NM_PUBLIC double plain_div_rn_f64(double a, double b) { return a / b; }
NM_PUBLIC float plain_fma_rn_f32(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
NM_PUBLIC double plain_fma_rn_f64(double a, double b, double c) { return __builtin_fma(a, b, c); }
NM_PUBLIC float plain_sqrt_rn_f32(float x) { return __builtin_sqrtf(x); }
NM_PUBLIC double plain_sqrt_rn_f64(double x) { return __builtin_sqrt(x); }
NM_PUBLIC float plain_neg_f32(float x) { return -x; }
NM_PUBLIC float plain_abs_f32(float x) { return __builtin_fabsf(x); }
NM_PUBLIC float plain_cvt_rn_f32_f64(double x) { return (float)x; }
NM_PUBLIC double plain_cvt_f64_f32(float x) { return x; }
NM_PUBLIC float plain_ld_const_f32(NM_BANKED const float *constant) { return *constant; }
NM_PUBLIC double plain_ld_const_f64(NM_BANKED const double *constant) { return *constant; }

// Equal numbers can differ only in the sign of zero, and PTX puts -0 below +0.
NM_PUBLIC float plain_min_f32(float a, float b) {
  return a == b ? as_f32(bits_of(a) | bits_of(b)) : __builtin_fminf(a, b);
}
NM_PUBLIC float plain_max_f32(float a, float b) {
  return a == b ? as_f32(bits_of(a) & bits_of(b)) : __builtin_fmaxf(a, b);
}
NM_PUBLIC float plain_max_NaN_f32(float a, float b) {
  return is_nan(a) || is_nan(b) ? NAN_F32 : plain_max_f32(a, b);
}

// As shifted_floor uses them: the sum is positive and near c, so that c less the sum is exact.
NM_PUBLIC float plain_nvvm_fma_rm_f(float a, float b, float c) {
  float nearest = __builtin_fmaf(a, b, c);
  return as_f32(bits_of(nearest) - (__builtin_fmaf(a, b, c - nearest) < 0));
}
NM_PUBLIC double plain_nvvm_fma_rm_d(double a, double b, double c) {
  double nearest = __builtin_fma(a, b, c);
  return as_f64(bits_of(nearest) - (__builtin_fma(a, b, c - nearest) < 0));
}

NM_PUBLIC uint32_t plain_mad_lo_s32(uint32_t a, uint32_t b, uint32_t c) { return a * b + c; }

// As merge_bits uses it.
NM_PUBLIC uint32_t plain_lop3_b32(uint32_t mask, uint32_t inside, uint32_t outside) {
  return (inside & mask) | (outside & ~mask);
}

NM_PUBLIC uint32_t plain_fence(uint32_t bits) { return bits; }
NM_PUBLIC float plain_arithmetic_fence_f32(float x) { return x; }
NM_PUBLIC double plain_arithmetic_fence_f64(double x) { return x; }
