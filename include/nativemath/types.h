// The types of <nativemath.h>, and what its declarations need from each language.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_TYPES_H
#define NATIVEMATH_TYPES_H

#if defined(__CUDA__) || defined(__HIP__)
#define NM_DEVICE __attribute__((host, device))
#else
#define NM_DEVICE
#endif

#ifdef __cplusplus
#define NM_EXTERN extern "C" NM_DEVICE
#else
#define NM_EXTERN
#endif

typedef _Float16 nm_f16;
typedef __bf16 nm_bf16;
typedef nm_f16 nm_f16x2 __attribute__((vector_size(4)));
typedef nm_bf16 nm_bf16x2 __attribute__((vector_size(4)));
typedef unsigned short nm_u16x2 __attribute__((vector_size(4)));
typedef int nm_i32x2 __attribute__((vector_size(8)));
typedef long nm_i64x2 __attribute__((vector_size(16)));

#define NM_HAS_F16 1
#define NM_HAS_BF16 1
#define NM_HAS_PAIRS 1

#define NM_CASE_F16(choice)                                                                        \
  nm_f16:                                                                                          \
  choice,
#define NM_CASE_BF16(choice)                                                                       \
  nm_bf16:                                                                                         \
  choice,
#define NM_CASE_F16X2(choice)                                                                      \
  nm_f16x2:                                                                                        \
  choice,
#define NM_CASE_BF16X2(choice)                                                                     \
  nm_bf16x2:                                                                                       \
  choice,
#define NM_CASE_F32(choice) float : choice,
#define NM_ZERO_LIKE(x) (x)

#endif
