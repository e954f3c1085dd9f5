#pragma once

#include <core/narrow_fma.h>

[[gnu::const]] f16x2 fence_f16x2(f16x2) __asm__("llvm.arithmetic.fence.v2f16");

NM_INLINE f16x2 fma(f16x2 a, f16x2 b, f16x2 c) {
  return fence_f16x2(__builtin_elementwise_fma(fence_f16x2(a), fence_f16x2(b), fence_f16x2(c)));
}
NM_INLINE bf16x2 fma(bf16x2 a, bf16x2 b, bf16x2 c) { return software_fma(a, b, c); }
