// native_exp2 is v_exp_f32 and v_exp_f16. bfloat16 rounds the float result.
#include <nm.h>

NM_PUBLIC float nm_native_exp2_f32(float x) { return approx_exp2(x); }
// NOLINTNEXTLINE(bugprone-narrowing-conversions): the builtin takes __fp16, the same format.
NM_PUBLIC f16 nm_native_exp2_f16(f16 x) { return __builtin_exp2f16(x); }
NM_PUBLIC f16x2 nm_native_exp2_f16x2(f16x2 x) { return __builtin_elementwise_exp2(x); }
