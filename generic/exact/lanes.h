// Moves 16-bit numbers into pairs and floats and back, by their bits.
#pragma once

#include <target.h>

NM_INLINE f16x2 both(f16 x) { return pair(x, x); }
NM_INLINE bf16x2 both(bf16 x) { return pair(x, x); }
NM_INLINE f16 first(f16x2 x) { return as_f16(bits_of(x)); }
NM_INLINE bf16 first(bf16x2 x) { return as_bf16(bits_of(x)); }

// For a float that is a bfloat16 number, or a quiet NaN.
NM_INLINE bf16 shorten(float x) { return as_bf16(bits_of(x) >> 16); }
