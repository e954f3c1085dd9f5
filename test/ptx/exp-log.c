// The float exponentials, logarithms and roots owe their speed to approximations and no branch.
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_90 -w -O2 -ffreestanding -I %include \
// RUN:   -Xclang -mlink-builtin-bitcode -Xclang %lib/nvptx64/c.bc -S %s -o %t.ptx
// RUN: FileCheck %s --input-file %t.ptx --implicit-check-not .approx --implicit-check-not bra
#include <nativemath.h>

// CHECK-LABEL: call_exp(
// CHECK: fma.rn.sat.f32
// CHECK: ex2.approx.ftz.f32
float call_exp(float x) { return nm_exp_f32(x); }

// CHECK-LABEL: call_exp2(
// CHECK: ex2.approx.f32
float call_exp2(float x) { return nm_exp2_f32(x); }

// CHECK-LABEL: call_exp10(
// CHECK: fma.rn.sat.f32
// CHECK: ex2.approx.ftz.f32
float call_exp10(float x) { return nm_exp10_f32(x); }

// CHECK-LABEL: call_log(
// CHECK: lg2.approx.ftz.f32
float call_log(float x) { return nm_log_f32(x); }

// CHECK-LABEL: call_log2(
// CHECK: lg2.approx.ftz.f32
float call_log2(float x) { return nm_log2_f32(x); }

// CHECK-LABEL: call_log10(
// CHECK: lg2.approx.ftz.f32
float call_log10(float x) { return nm_log10_f32(x); }

// CHECK-LABEL: call_log1p(
// CHECK: lg2.approx.ftz.f32
float call_log1p(float x) { return nm_log1p_f32(x); }

// CHECK-LABEL: call_expm1(
float call_expm1(float x) { return nm_expm1_f32(x); }

// CHECK-LABEL: call_cbrt(
// CHECK: lg2.approx.ftz.f32
// CHECK: ex2.approx.ftz.f32
float call_cbrt(float x) { return nm_cbrt_f32(x); }

// CHECK-LABEL: call_hypot(
// CHECK: rsqrt.approx.ftz.f32
float call_hypot(float x, float y) { return nm_hypot_f32(x, y); }
