// Under nvcc, host code calls the host library with CUDA's own 16-bit types.
// REQUIRES: nvcc
// RUN: nvcc -Werror all-warnings -I%include %s %build/lib/libnativemath.a -o %t && %t
#include "Inputs/expect.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

int main() {
  __half half = 3.0f, whole = 0.0f;
  __nv_bfloat16 bfloat = 3.0f;
  EXPECT(HAS_TYPE(__half, nm_exp2(half)) && float(nm_exp2(half)) == 8.0f);
  EXPECT(HAS_TYPE(__nv_bfloat16, nm_exp2(bfloat)) && float(nm_exp2(bfloat)) == 8.0f);
  EXPECT(HAS_TYPE(float, nm_hypot(half, 4.0f)) && nm_hypot(half, 4.0f) == 5.0f);
  EXPECT(nm_hypot(bfloat, 4.0f) == 5.0f);
  EXPECT(nm_ilogb(half) == 1);
  EXPECT(float(nm_modf(__half(2.5f), &whole)) == 0.5f && float(whole) == 2.0f);

  __half2 halves = nm_exp2(__floats2half2_rn(1.0f, 3.0f));
  EXPECT(float(halves.x) == 2.0f && float(halves.y) == 8.0f);
  __nv_bfloat162 sines, cosines;
  nm_sincospi(__floats2bfloat162_rn(0.5f, 1.0f), &sines, &cosines);
  EXPECT(float(sines.x) == 1.0f && float(cosines.y) == -1.0f);
  return failures != 0;
}
