// The header needs no bitcode, so nvcc can use it in device code, with CUDA's own 16-bit types.
// REQUIRES: nvcc
// RUN: nvcc -arch=sm_80 -Werror all-warnings -I %include -c %s -o %t.o
// RUN: nvcc -arch=sm_80 -I %include -ptx %s -o - | FileCheck %s --implicit-check-not=.local
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <nativemath/numerics.h>

// CHECK-LABEL: .entry mixed_types(
// CHECK: div.rn.f32
// CHECK: cvt.rn.f16.f32
extern "C" __global__ void mixed_types(__half *x, __nv_bfloat16 *y, int64_t *n) {
  x[0] = nm_num_div(x[1], nm_num_convert<__half>(y[0]));
  y[0] = nm_num_lt(y[1], y[2]) ? nm_num_lowest<__nv_bfloat16>() : nm_num_powi(y[1], n[1]);
  n[0] = nm_num_convert<int64_t>(x[0]);
}
