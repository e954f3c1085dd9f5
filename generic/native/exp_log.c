// The other exponentials and logarithms scale the base-2 approximations. Rounding the exponent
// costs a relative error in proportion to its size.
#include <core/constants.h>
#include <nm.h>

NM_PUBLIC float nm_native_exp_f32(float x) { return approx_exp2(mul(x, LOG2_E_F32)); }
NM_PUBLIC float nm_native_exp10_f32(float x) { return approx_exp2(mul(x, LOG2_10_F32)); }
NM_PUBLIC float nm_native_log2_f32(float x) { return approx_log2(x); }
NM_PUBLIC float nm_native_log_f32(float x) { return mul(approx_log2(x), LN_2_F32); }
NM_PUBLIC float nm_native_log10_f32(float x) { return mul(approx_log2(x), LOG10_2_F32); }
NM_PUBLIC float nm_native_powr_f32(float x, float y) { return approx_exp2(mul(y, approx_log2(x))); }
