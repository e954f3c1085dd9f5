// --correctly-rounded binds the ordinary names to the cr_ functions.
// DEFINE: %{run} = clang -O1 @%t.flags %s -o %t && %t
// RUN: %nativemath flags --target host --abi c --correctly-rounded > %t.flags
// RUN: %{run} | FileCheck %s --check-prefix=BOUND
// RUN: %nativemath flags --target host --abi c > %t.flags
// RUN: %{run} | FileCheck %s --check-prefix=PLAIN
// BOUND: 0 0 0 differ
// PLAIN: {{[1-9][0-9]* [1-9][0-9]* [1-9][0-9]*}} differ

// Every ABI's wrapper calls the cr_ function for float, and the plain one for double.
// DEFINE: %{show} = llvm-extract -S -o - --rfunc
// DEFINE: %{sin} = %{show} '^_Z[0-9]+(_cl_|__spirv_ocl_)?sinDv4_[fd]$'
// RUN: %{sin} %lib/nvptx64/correctly-rounded/opencl.bc | FileCheck %s
// RUN: %{sin} %lib/amdgcn/correctly-rounded/libspirv.bc | FileCheck %s
// RUN: %{sin} %lib/host/correctly-rounded/pocl.bc | FileCheck %s
// RUN: %{sin} %lib/host/correctly-rounded/pocl_avx512.bc | FileCheck %s
// RUN: %{show} '^__nv_sinf?$' %lib/nvptx64/correctly-rounded/libdevice.bc | FileCheck %s
// RUN: %{show} 'sscp_sin_f' %lib/amdgcn/correctly-rounded/acpp.bc | FileCheck %s
// CHECK-DAG: call {{.*}} @nm_cr_sin_f32
// CHECK-DAG: call {{.*}} @nm_sin_f64

// Flush-to-zero does not bring back the approximate instruction.
// RUN: %{show} '^__nv_exp2f$' %lib/nvptx64/correctly-rounded/libdevice.bc \
// RUN:   | FileCheck %s --check-prefix=EXP2 --implicit-check-not=approx
// EXP2: call {{.*}} @nm_cr_exp2_f32
#include <nativemath.h>
#include <stdio.h>

int main(void) {
  int exp = 0, sin = 0, erfc = 0;
  for (int i = 1; i < 10000; i++) {
    float x = (float)i / 1000;
    exp += nm_exp(x) != nm_cr_exp(x);
    sin += nm_sin(x) != nm_cr_sin(x);
    erfc += nm_erfc(x) != nm_cr_erfc(x);
  }
  printf("%d %d %d differ\n", exp, sin, erfc);
}
