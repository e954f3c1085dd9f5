// In device code each call folds to its type's few instructions, and a half product is rounded
// before the sum although CUDA and HIP contract by default.
// DEFINE: %{flags} = -O2 -Wall -Werror -nogpuinc -nogpulib --offload-device-only \
// DEFINE:   -I %include -S %s -o -
// RUN: clang -x cuda --offload-arch=sm_80 -Wno-unknown-cuda-version %{flags} \
// RUN:   | FileCheck %s --check-prefix=PTX --implicit-check-not='{{call|\.local|f64|fma}}'
// RUN: clang -x hip --offload-arch=gfx90a %{flags} \
// RUN:   | FileCheck %s --check-prefix=AMD --implicit-check-not='{{s_swappc|_f64|v_fma}}'
#include <nativemath/numerics.h>

#define DEVICE extern "C" __attribute__((device, used))

// PTX-LABEL: half_product_sum(
// PTX: mul.f32
// PTX: cvt.rn.f16.f32
// PTX: add.f32
// PTX: cvt.rn.f16.f32
// AMD-LABEL: half_product_sum:
// AMD: v_mul_f32
// AMD: v_cvt_f16_f32
// AMD: v_add_f32
// AMD: v_cvt_f16_f32
DEVICE void half_product_sum(nm_f16 *x) { x[0] = nm_num_add(nm_num_mul(x[0], x[1]), x[2]); }

// PTX-LABEL: bfloat_less(
// PTX: setp.lt.f32
// AMD-LABEL: bfloat_less:
// AMD: v_cmp_{{lt|gt}}_f32
DEVICE bool bfloat_less(nm_bf16 *x) { return nm_num_lt(x[0], x[1]); }

// PTX-LABEL: integer_sum(
// PTX: add.s32
// AMD-LABEL: integer_sum:
// AMD: v_add_u32
DEVICE int integer_sum(int x, int y) { return nm_num_add(x, y); }
