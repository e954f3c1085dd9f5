// The parts of a generated benchmark kernel, in C, CUDA C++ or OpenCL C.
//
// `inputs` holds TIMING_INPUTS values of each argument, packed. `zero` is 0, which the compiler
// cannot know: adding it to an argument keeps the call inside the loop.
#pragma once

#include "device/kernel.h"
#include "device/timing_layout.h"

#ifdef __CUDACC__
#include "device/cuda_peer.h"
#endif

#ifdef __OPENCL_C_VERSION__
typedef float f32;
typedef double f64;
typedef int i32;
#define KERNEL __kernel
#define GLOBAL __global
#else
#define KERNEL NM_KERNEL
#define GLOBAL
#endif

#define TIMED(name)                                                                                \
  KERNEL void name(const GLOBAL char *inputs, GLOBAL char *sink, unsigned turns, unsigned long zero)

#define EACH(count) _Pragma("unroll") for (unsigned j = 0; j < (count); j++)

#define TURNS(calls) _Pragma("unroll 1") for (unsigned turn = turns; turn != 0; turn--) EACH(calls)

#define ZERO(type)                                                                                 \
  ({                                                                                               \
    unsigned long zeros[4] = {zero, zero, zero, zero};                                             \
    type value;                                                                                    \
    __builtin_memcpy(&value, zeros, sizeof value);                                                 \
    value;                                                                                         \
  })

#define ARGUMENTS(type, name, k, calls)                                                            \
  type name##_values[calls];                                                                       \
  EACH(calls)                                                                                      \
  name##_values[j] =                                                                               \
      ((const GLOBAL type *)(inputs +                                                              \
                             (k) * TIMING_ROW_BYTES))[(FIRST_INDEX + j * TIMING_CALL_STRIDE) %     \
                                                      TIMING_INPUTS];

#define NEXT(type, name) (name##_values[j] += ZERO(type))

#define KEEP(value)                                                                                \
  if (zero)                                                                                        \
    *(GLOBAL __typeof__(value + value) *)(sink += 64 * FIRST_INDEX) = value;
