// libdevice's clients state their flush-to-zero mode through __nvvm_reflect.
#pragma once

#include <target/ptx.h>

// As with SM_AT_LEAST, keep the test alone in its `if`.
#define CALLER_FLUSHES __nvvm_reflect("__CUDA_FTZ")

// x, or a zero in place of a subnormal if the caller flushes.
NM_INLINE float as_caller_reads(float x) {
  if (CALLER_FLUSHES)
    return is_tiny(x) ? copy_sign(0.0f, x) : x;
  return x;
}
