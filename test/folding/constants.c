// Calls on constants leave no instruction of the library's behind, and a known exponent few.
//
// DEFINE: %{compile} = --target=nvptx64-nvidia-cuda -march=sm_90 --cuda-feature=+ptx78 -nogpulib \
// DEFINE:   -w -ffreestanding -I %include -Xclang -mlink-builtin-bitcode \
// DEFINE:   -Xclang %lib/nvptx64/c.bc -S %s -o -
// DEFINE: %{check} = FileCheck %s --implicit-check-not '{{fma\.|approx|ld\.const|call|bra|twin}}'
// RUN: clang -O2 %{compile} | %{check}
// RUN: clang -O3 -ffast-math %{compile} | %{check}
// RUN: %if clang-22 %{ clang-22 -O2 %{compile} | %{check} %}
//
// Without optimisation nothing folds, and the code must still assemble.
// RUN: clang -O0 %{compile} > %t.ptx
// RUN: %if ptxas %{ ptxas -arch=sm_90 %t.ptx -o %t.cubin %}
#include <nativemath.h>

// CHECK-LABEL: ) float_log(
// CHECK: mul{{.*}}0f3F317218
float float_log(float x) { return x * nm_log_f32(2.0f); }

// CHECK-LABEL: ) double_sine(
// CHECK: add{{.*}}0d3FDEAEE8744B05F0
double double_sine(double x) { return x + nm_sin_f64(0.5); }

// CHECK-LABEL: ) nested(
// CHECK: add{{.*}}0d3FED67F1C864BEB4
double nested(double x) { return x + nm_log_f64(nm_sqrt_f64(2 * nm_acos_f64(-1.0))); }

// CHECK-LABEL: .func unrolled(
// CHECK: ret;
void unrolled(float *table) {
#pragma unroll
  for (int i = 1; i < 8; i++)
    table[i] = nm_exp_f32(nm_cos_f32((float)i / 4));
}

// CHECK-LABEL: ) square(
// CHECK: mul.rn.f32
float square(float x) { return nm_pow_f32(x, 2); }

// CHECK-LABEL: ) cube(
// CHECK-COUNT-2: fma.rn.f64
double cube(double x) { return nm_pown_f64(x, 3); }

// CHECK-LABEL: ) root(
// CHECK: sqrt.rn.f64
double root(double x) { return nm_pow_f64(x, 0.5); }

// CHECK-LABEL: ) inverse(
// CHECK: div.rn.f32
float inverse(float x) { return nm_pow_f32(x, -1); }
