#pragma once

#include <core/types.h>

// The bits of `inside` where the mask is set, and those of `outside` elsewhere.
NM_INLINE uint32_t merge_bits(uint32_t mask, uint32_t inside, uint32_t outside) {
  return (inside & mask) | (outside & ~mask);
}
