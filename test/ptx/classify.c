// A caller's fast math does not fold away the tests for NaN and infinity.
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_90 -w -O2 -ffast-math -I %include \
// RUN:   -Xclang -mlink-builtin-bitcode -Xclang %lib/nvptx64/c.bc -S %s -o - | FileCheck %s
#include <nativemath.h>

// CHECK-LABEL: nan_float(
// CHECK: setp
int nan_float(const float *x) { return nm_isnan(*x); }

// CHECK-LABEL: nan_double(
// CHECK: setp
int nan_double(const double *x) { return nm_isnan(*x); }

// CHECK-LABEL: infinite_float(
// CHECK: setp
int infinite_float(const float *x) { return nm_isinf(*x); }

// CHECK-LABEL: finite_half(
// CHECK: setp
int finite_half(const nm_f16 *x) { return nm_isfinite(*x); }
