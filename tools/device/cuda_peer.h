// The library's type names, and the bare instructions, for the peers that nvcc compiles.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef float f32;
typedef double f64;
typedef int i32;
typedef long i64;
typedef __half2 f16x2;
typedef __nv_bfloat162 bf16x2;

#define BARE(type, instruction, x)                                                                 \
  ({                                                                                               \
    unsigned word;                                                                                 \
    type result;                                                                                   \
    memcpy(&word, &(x), sizeof word);                                                              \
    asm(#instruction " %0, %0;" : "+r"(word));                                                     \
    memcpy(&result, &word, sizeof word);                                                           \
    result;                                                                                        \
  })

// libdevice has no 16-bit math, so a formula on a pair is two in float.
template <class Formula> __device__ float in_float(float x, Formula formula) { return formula(x); }

template <class Formula> __device__ f16x2 in_float(f16x2 x, Formula formula) {
  return __floats2half2_rn(formula(__low2float(x)), formula(__high2float(x)));
}

template <class Formula> __device__ bf16x2 in_float(bf16x2 x, Formula formula) {
  return __floats2bfloat162_rn(formula(__low2float(x)), formula(__high2float(x)));
}
