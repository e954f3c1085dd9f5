// C's half of <nativemath/dispatch.h>. A rank becomes the length of an array type for _Generic.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_DISPATCH_C_H
#define NATIVEMATH_DISPATCH_C_H

#if NM_HAS_F16
#define NM_IF_16_BIT(...) __VA_ARGS__
static inline nm_i32x2 nm_clamp_pair(nm_i32x2 n) { return n; }
#else
#define NM_IF_16_BIT(...)
#endif

// clang-format off
#define NM_RANK_OF(x) _Generic((x),                                       \
  NM_IF_16_BIT(nm_f16: NM_RANK_F16, nm_bf16: NM_RANK_BF16,                \
               nm_f16x2: NM_RANK_F16X2, nm_bf16x2: NM_RANK_BF16X2,)       \
  float: NM_RANK_F32, default: NM_RANK_F64)

#define NM_INTEGER(n) _Generic((n),                                       \
  NM_IF_16_BIT(nm_i32x2: nm_clamp_pair,)                                  \
  unsigned long: nm_clamp_unsigned, unsigned long long: nm_clamp_unsigned, \
  default: nm_clamp_signed)(n)
// clang-format on

#define NM_TAG(rank) char(*)[rank]

#endif
