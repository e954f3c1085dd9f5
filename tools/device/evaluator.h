// The parts of a generated evaluation kernel, in C or OpenCL C. Argument k of input i is
// inputs[k * count + i], and results are laid out alike. A vector call takes neighbouring inputs;
// `turn` shifts them along the lanes.
#pragma once

#include "device/kernel.h"

#ifdef __OPENCL_C_VERSION__
#define BUFFER __global unsigned long *
#else
#define BUFFER unsigned long *
#endif

#define EVALUATOR(name)                                                                            \
  NM_KERNEL void name(const BUFFER inputs, BUFFER outputs, unsigned count,                         \
                      __attribute__((unused)) unsigned turn)

#define FOR_EACH_CALL(width) FOR_EACH_INDEX (call, (count + (width) - 1) / (width))

#define FOR_EACH_LANE(width)                                                                       \
  _Pragma("unroll") for (unsigned lane = 0, i = call * (width) + ((width) > 1 ? turn : 0);         \
                         lane < (width) && (i -= i >= count ? count : 0, 1); lane++, i++)

// Values move by memcpy, so that the caller's flags cannot touch them.
#define INPUT(type, k)                                                                             \
  ({                                                                                               \
    unsigned long word = inputs[(k) * count + i];                                                  \
    type value;                                                                                    \
    __builtin_memcpy(&value, &word, sizeof value);                                                 \
    value;                                                                                         \
  })

#define OUTPUT(type, k, result)                                                                    \
  ({                                                                                               \
    unsigned long word = 0;                                                                        \
    type value = (result);                                                                         \
    __builtin_memcpy(&word, &value, sizeof value);                                                 \
    outputs[(k) * count + i] = word;                                                               \
  })
