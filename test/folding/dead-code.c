// A result that is not used costs nothing, and equal calls are made once.
//
// DEFINE: %{compile} = -w -O2 -ffreestanding -nogpulib -I %include -S %s -o -
// DEFINE: %{link} = -Xclang -mlink-builtin-bitcode -Xclang
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_90 %{link} %lib/nvptx64/c.bc %{compile} > %t.ptx
// RUN: FileCheck %s --input-file %t.ptx --check-prefixes CHECK,PTX
// RUN: clang --target=amdgcn-amd-amdhsa -mcpu=gfx942 %{link} %lib/amdgcn/c.bc %{compile} \
// RUN:   | FileCheck %s --check-prefixes CHECK,AMD
//
// The host's prototypes say as much.
// RUN: clang %{compile} | FileCheck %s --check-prefixes CHECK,HOST
// RUN: gcc -w -O2 -I %include -S %s -o - | FileCheck %s --check-prefixes CHECK,HOST
#include <nativemath.h>

// CHECK-LABEL: {{func unused\(|^unused:}}
// CHECK-NOT: {{fma|call|nm_|swappc}}
// CHECK: {{ret|s_setpc}}
void unused(float x, double y, int n, nm_f16 h) {
  (void)nm_sin_f32(x);
  (void)nm_lgamma_f64(y);
  (void)nm_jn_f64(n, y);
  (void)nm_fmod_f32(x, 3);
  (void)nm_erfc_f16(h);
}

// CHECK-LABEL: {{\) twice\(|^twice:}}
// PTX-COUNT-1: ex2.approx
// AMD-COUNT-1: v_exp_f32
// HOST-COUNT-1: nm_exp_f32
// CHECK-NOT: {{ex2.approx|v_exp_f32|nm_exp_f32}}
// CHECK: {{ret|s_setpc}}
float twice(float x, float *out) {
  *out = nm_exp_f32(x);
  return nm_exp_f32(x) + x;
}
