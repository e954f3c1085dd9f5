// Kernels that the tests of IR, PTX and AMD assembly compile.
#include <nativemath/opencl.h>

#define UNARY(function, type)                                                                      \
  kernel void function##_##type(global type *p) { p[0] = function(p[1]); }

UNARY(native_tanh, float)
UNARY(native_tanh, half)
UNARY(native_tanh, half3)
UNARY(native_tanh, half8)
UNARY(native_tanh, nm_bf16)
UNARY(native_tanh, nm_bf16x4)
UNARY(native_exp2, float)
UNARY(native_exp2, half)
UNARY(native_exp2, half8)
UNARY(native_exp2, nm_bf16)
UNARY(native_exp2, nm_bf16x4)
UNARY(native_exp2_fma, float)
UNARY(native_exp2_fma, half2)
UNARY(native_exp2_mixed, float8)
UNARY(native_log, float)
UNARY(native_recip, float)
UNARY(native_rsqrt, float)
UNARY(native_sqrt, float)
UNARY(native_sin, float)
UNARY(native_cos, float)
kernel void last(global size_t *p) { *p = get_global_id(0); }
