// Rounding to an integer by an addition, which is quicker than a conversion.
#pragma once

#include <core/bits.h>

// Adding one of these rounds a small number to an integer, and leaves that in the sum's low bits.
#define INTEGER_SHIFT_F32 0x1.8p23f
#define INTEGER_SHIFT_F64 0x1.8p52

NM_INLINE int shifted_integer(float sum) {
  return (int)(bits_of(sum) - bits_of(INTEGER_SHIFT_F32));
}
// For integers under 2^15: one instruction reads the low half and converts it.
NM_INLINE double shifted_integer_as_f64(float sum) { return (double)(int16_t)bits_of(sum); }
NM_INLINE int shifted_integer(double sum) { return (int)low_word(sum); }
