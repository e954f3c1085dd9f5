// The types of <nativemath.h>, and what its declarations need from each language.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_TYPES_H
#define NATIVEMATH_TYPES_H

// Only clang defines these. nvcc cannot link bitcode, so under it the functions are the host's.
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

// NM_HAS_F16: the 16-bit forms are declared, and nm_f16 is _Float16.
// NM_HAS_BF16: nm_bf16 is __bf16, not a structure that only carries its bits.
// NM_HAS_PAIRS: the pairs are vectors, not unions.
#if defined(__clang__) || defined(__FLT16_MAX__)
#define NM_HAS_F16 1
#else
#define NM_HAS_F16 0
#endif

#if defined(__clang__) || defined(__BFLT16_MAX__)
#define NM_HAS_BF16 1
#else
#define NM_HAS_BF16 0
#endif

#if defined(__clang__) && !defined(__NVCC__)
#define NM_HAS_PAIRS 1
#else
#define NM_HAS_PAIRS 0
#endif

#if NM_HAS_F16
__extension__ typedef _Float16 nm_f16;

#if NM_HAS_BF16
typedef __bf16 nm_bf16;
#else
// x86-64 passes this where it passes __bf16.
typedef struct nm_bf16 {
  nm_f16 storage;
#ifdef __cplusplus
  operator float() const {
    unsigned short halves[2] = {0, 0};
    float value;
    __builtin_memcpy(&halves[1], &storage, sizeof storage);
    __builtin_memcpy(&value, halves, sizeof value);
    return value;
  }
#endif
} nm_bf16;
#endif

#if NM_HAS_PAIRS
typedef nm_f16 nm_f16x2 __attribute__((vector_size(4)));
typedef nm_bf16 nm_bf16x2 __attribute__((vector_size(4)));
#else
// gcc would pass the vectors in SSE registers; the library expects them where these unions go.
typedef union {
  nm_f16 lanes[2];
  unsigned bits;
} nm_f16x2;
typedef union {
  nm_bf16 lanes[2];
  unsigned bits;
} nm_bf16x2;
#endif

typedef unsigned short nm_u16x2 __attribute__((vector_size(4)));
typedef int nm_i32x2 __attribute__((vector_size(8)));
typedef long nm_i64x2 __attribute__((vector_size(16)));
#endif

#endif
