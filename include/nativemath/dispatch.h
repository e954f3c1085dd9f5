// How nm_NAME(x, ...) picks a form. Nothing here is for direct use.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_DISPATCH_H
#define NATIVEMATH_DISPATCH_H

#include <nativemath/types.h>

// A type's rank has the bits of every type that it holds, so the ranks of a call's arguments,
// joined by `|`, name the type to compute in. Integers rank as double.
enum {
  NM_RANK_F16 = 1,
  NM_RANK_BF16 = 2,
  NM_RANK_F32 = 3,
  NM_RANK_F64 = 7,
  NM_RANK_F16X2 = 8,
  NM_RANK_BF16X2 = 16
};

// An order or exponent beyond int keeps its sign and parity, where a cast would wrap it.
NM_DEVICE static inline int nm_clamp_unsigned(unsigned long long n) {
  return n > __INT_MAX__ ? __INT_MAX__ - 1 + (int)(n & 1) : (int)n;
}
NM_DEVICE static inline int nm_clamp_signed(long long n) {
  if (n < -__INT_MAX__ - 1)
    return -__INT_MAX__ - 1 + (int)(n & 1);
  return n < 0 ? (int)n : nm_clamp_unsigned((unsigned long long)n);
}

#ifdef __cplusplus
#include <nativemath/dispatch_cxx.h>
#else
#include <nativemath/dispatch_c.h>
#endif

#endif
