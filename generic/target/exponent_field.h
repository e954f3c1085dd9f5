// A word less n units of an exponent field.
#pragma once

#include <core/types.h>

NM_INLINE uint32_t less_units(uint32_t word, int n, uint32_t unit) {
  return word - (uint32_t)n * unit;
}
