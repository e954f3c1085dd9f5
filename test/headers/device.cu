// In clang's CUDA and HIP, a vendor's 16-bit type goes to the form of its format and width. The
// structures here stand in for the vendors' headers, which need not be installed.
// DEFINE: %{flags} = -Wall -Werror -Wno-unknown-cuda-version --offload-device-only -nogpuinc \
// DEFINE:   -nogpulib -O1 -S -emit-llvm -I%include %s -o -
// RUN: clang -x cuda --offload-arch=sm_80 %{flags} | FileCheck %s
// RUN: clang -x hip --offload-arch=gfx90a %{flags} | FileCheck %s
// RUN: %if clang-22 %{ clang-22 -x cuda --offload-arch=sm_90 %{flags} | FileCheck %s %}
// RUN: %if clang-22 %{ clang-22 -x hip --offload-arch=gfx942 %{flags} | FileCheck %s %}
#include <nativemath.h>

#define DEVICE extern "C" __attribute__((device, used))

struct __half {
  unsigned short bits;
};
struct alignas(4) __half2 {
  __half x, y;
};
struct __nv_bfloat16 {
  unsigned short bits;
};
struct __hip_bfloat16 {
  unsigned short bits;
};
struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
};

// CHECK-LABEL: @scalars(
// CHECK: call {{.*}}half @nm_exp_f16(
// CHECK: call {{.*}}bfloat @nm_log_bf16(
// CHECK: call {{.*}}bfloat @nm_sin_bf16(
// CHECK: call {{.*}}double @nm_cos_f64(double {{.*}}2.0
DEVICE double scalars(__half *a, __nv_bfloat16 *b, __hip_bfloat16 *c) {
  *a = nm_exp(*a);
  *b = nm_log(*b);
  *c = nm_sin(*c);
  return nm_cos(2);
}

// CHECK-LABEL: @pairs(
// CHECK: call {{.*}}<2 x half> @nm_hypot_f16x2(
// CHECK: call {{.*}}<2 x bfloat> @nm_sincos_bf16x2(
DEVICE void pairs(__half2 *a, __hip_bfloat162 *b) {
  a[0] = nm_hypot(a[0], a[1]);
  nm_sincos(b[0], &b[1], &b[2]);
}
