// Classification, by the bits: a caller's fast-math flags would fold the comparisons away.
#include <nm.h>

NM_PUBLIC int nm_isfinite_f16(f16 x) { return is_finite(x); }
NM_PUBLIC int nm_isfinite_bf16(bf16 x) { return is_finite(x); }
NM_PUBLIC int nm_isfinite_f32(float x) { return is_finite(x); }
NM_PUBLIC int nm_isfinite_f64(double x) { return is_finite(x); }

NM_PUBLIC int nm_isinf_f16(f16 x) { return is_infinite(x); }
NM_PUBLIC int nm_isinf_bf16(bf16 x) { return is_infinite(x); }
NM_PUBLIC int nm_isinf_f32(float x) { return is_infinite(x); }
NM_PUBLIC int nm_isinf_f64(double x) { return is_infinite(x); }

NM_PUBLIC int nm_isnan_f16(f16 x) { return is_nan(x); }
NM_PUBLIC int nm_isnan_bf16(bf16 x) { return is_nan(x); }
NM_PUBLIC int nm_isnan_f32(float x) { return is_nan(x); }
NM_PUBLIC int nm_isnan_f64(double x) { return is_nan(x); }

NM_PUBLIC int nm_isnormal_f16(f16 x) { return is_finite(x) && !is_tiny(x); }
NM_PUBLIC int nm_isnormal_bf16(bf16 x) { return is_finite(x) && !is_tiny(x); }
NM_PUBLIC int nm_isnormal_f32(float x) { return is_finite(x) && !is_tiny(x); }
NM_PUBLIC int nm_isnormal_f64(double x) { return is_finite(x) && !is_tiny(x); }

NM_PUBLIC int nm_signbit_f16(f16 x) { return sign_bit(x); }
// Unfenced, LLVM for x86 loses the sign of a pair's lane under fast math.
NM_PUBLIC int nm_signbit_bf16(bf16 x) { return (int)(fence((uint32_t)bits_of(x)) >> 15); }
NM_PUBLIC int nm_signbit_f32(float x) { return sign_bit(x); }
NM_PUBLIC int nm_signbit_f64(double x) { return sign_bit(x); }
