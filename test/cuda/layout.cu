// The side of a branch that makes a call comes first, so the usual side needs no jump at its end.
// REQUIRES: nvcc
// RUN: nvcc -arch=sm_90 -I %include -ptx %s -o - | FileCheck %s
// CHECK-LABEL: .entry sum_of_sines
// CHECK-NOT: fma.rn.f32
// CHECK: call.uni
// CHECK: fma.rn.f32
#include <nativemath.h>

extern "C" __global__ void sum_of_sines(float *x, int count) {
#pragma unroll 1
  for (int i = 1; i < count; i++)
    x[0] += nm_sin(x[i]);
}
