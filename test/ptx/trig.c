// The trigonometric functions owe their speed to having no branch, or one round a rare call, and to
// constants that are loaded, which ptxas hoists out of loops.
//
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_90 -w -O2 -ffreestanding -I %include \
// RUN:   -Xclang -mlink-builtin-bitcode -Xclang %lib/nvptx64/c.bc -S %s -o %t.ptx
// RUN: FileCheck %s --input-file %t.ptx
#include <nativemath.h>

// CHECK-LABEL: ) call_sinpi(
// CHECK-NOT: bra
// CHECK: ret;
float call_sinpi(float x) { return nm_sinpi_f32(x); }

// CHECK-LABEL: ) call_asin(
// CHECK-NOT: {{bra|selp}}
// CHECK: sqrt.approx.ftz.f32
// CHECK-NOT: {{bra|selp}}
// CHECK: ret;
float call_asin(float x) { return nm_asin_f32(x); }

// CHECK-LABEL: ) call_double_atan(
// CHECK-NOT: {{bra|div\.}}
// CHECK: ld.const.f64
// CHECK-NOT: {{bra|div\.}}
// CHECK: ret;
double call_double_atan(double x) { return nm_atan_f64(x); }

// CHECK-LABEL: ) call_double_cos(
// CHECK-NOT: selp
// CHECK: @%p{{[0-9]+}} bra
// CHECK-NOT: {{selp|@%p[0-9]+ bra}}
// CHECK: fma.rm.f64
// CHECK-NOT: {{selp|@%p[0-9]+ bra}}
// CHECK: ret;
double call_double_cos(double x) { return nm_cos_f64(x); }

// A small argument branches past the root and the division.
// CHECK-LABEL: ) call_double_asin(
// CHECK-NOT: rsqrt
// CHECK: @%p{{[0-9]+}} bra
// CHECK: rsqrt
// CHECK: ret;
double call_double_asin(double x) { return nm_asin_f64(x); }

// CHECK-LABEL: ) call_double_tanh(
// CHECK-NOT: rcp
// CHECK: @%p{{[0-9]+}} bra
// CHECK: rcp
// CHECK: ret;
double call_double_tanh(double x) { return nm_tanh_f64(x); }

// CHECK-LABEL: ) call_acosh(
// CHECK-NOT: call.uni
// CHECK: ret;
float call_acosh(float x) { return nm_acosh_f32(x); }

// CHECK-LABEL: ) call_atan2(
// CHECK-NOT: call.uni
// CHECK: ret;
float call_atan2(float y, float x) { return nm_atan2_f32(y, x); }
