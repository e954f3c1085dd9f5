// A scalar native activation takes one approximation, and not a pair's two. The plain ones have no
// branch, so that no argument is slower than another.
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_90 -w -O2 -ffreestanding -I %include \
// RUN:   -Xclang -mlink-builtin-bitcode -Xclang %lib/nvptx64/c.bc -S %s -o %t.ptx
// RUN: FileCheck %s --input-file %t.ptx --implicit-check-not .approx --implicit-check-not bra
#include <nativemath.h>

// CHECK-LABEL: one_gelu(
// CHECK: tanh.approx.f32
nm_f16 one_gelu(nm_f16 x) { return nm_native_gelu_f16(x); }

// CHECK-LABEL: one_silu(
// CHECK: tanh.approx.f32
nm_bf16 one_silu(nm_bf16 x) { return nm_native_silu_bf16(x); }

// CHECK-LABEL: one_sigmoid(
// CHECK: tanh.approx.f16{{[^x]}}
nm_f16 one_sigmoid(nm_f16 x) { return nm_native_sigmoid_f16(x); }

// CHECK-LABEL: one_softplus(
// CHECK: ex2.approx.f16{{[^x]}}
nm_f16 one_softplus(nm_f16 x) { return nm_native_softplus_f16(x); }

// CHECK-LABEL: half_sigmoid(
// CHECK: rcp.approx
nm_f16 half_sigmoid(nm_f16 x) { return nm_sigmoid_f16(x); }

// CHECK-LABEL: float_gelu_tanh(
// CHECK: rcp.approx
float float_gelu_tanh(float x) { return nm_gelu_tanh_f32(x); }
