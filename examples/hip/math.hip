// HIP device code that calls nativemath's C names. It needs no ROCm to compile:
//   clang++ -O2 --offload-arch=gfx90a --offload-device-only -nogpuinc -nogpulib -S
//           $(nativemath flags --target amdgcn --abi c) math.hip
#include <nativemath.h>

extern "C" __attribute__((global)) void evaluate(float *x, nm_f16x2 *pairs, double *wide) {
  unsigned i = __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x();
  x[i] = nm_sin(x[i]) + nm_log1p(x[i]);
  pairs[i] = nm_native_exp2(pairs[i]);
  wide[i] = nm_exp(wide[i]);
}
