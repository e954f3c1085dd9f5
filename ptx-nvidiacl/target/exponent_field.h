// A word less n units of an exponent field, in one instruction. Where n comes from a shift, LLVM
// would make a mask and a subtraction of it.
#pragma once

#include <target/ptx.h>

NM_INLINE uint32_t less_units(uint32_t word, int n, uint32_t unit) {
  return PTX(uint32_t, "r", "mad.lo.s32 %0, %1, %2, %3;", "r"(n), "r"(-unit), "r"(word));
}
