// The types of <nativemath.h>, and what its declarations need from each language.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_TYPES_H
#define NATIVEMATH_TYPES_H

// nvcc and NVRTC read no bitcode, so they get the library as inline PTX, from <nativemath/cuda/>.
#if (defined(__NVCC__) && defined(__CUDACC__)) || defined(__CUDACC_RTC__)
#define NM_CUDA_COMPILER 1
#else
#define NM_CUDA_COMPILER 0
#endif

// Only clang defines __CUDA__ and __HIP__.
#if NM_CUDA_COMPILER
#define NM_DEVICE __host__ __device__
#elif defined(__CUDA__) || defined(__HIP__)
#define NM_DEVICE __attribute__((host, device))
#else
#define NM_DEVICE
#endif

#ifdef __cplusplus
#define NM_EXTERN extern "C" NM_DEVICE
#else
#define NM_EXTERN
#endif

#ifdef __CUDACC_RTC__
#define NM_MEMCPY memcpy
#else
#define NM_MEMCPY __builtin_memcpy
#endif

// Around each public header. Its templates need C++ linkage even inside a caller's extern "C", and
// the code that it shares with C has C's casts.
#if defined(__cplusplus) && defined(__GNUC__)
#define NM_BEGIN_HEADER                                                                            \
  _Pragma("GCC diagnostic push")                                                                   \
      _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"") extern "C++" {
#define NM_END_HEADER                                                                              \
  }                                                                                                \
  _Pragma("GCC diagnostic pop")
#elif defined(__cplusplus)
#define NM_BEGIN_HEADER extern "C++" {
#define NM_END_HEADER }
#else
#define NM_BEGIN_HEADER
#define NM_END_HEADER
#endif

// Laid out as C's _Complex and as std::complex are.
typedef struct nm_c64 {
  float re, im;
} nm_c64;
typedef struct nm_c128 {
  double re, im;
} nm_c128;

// NM_HAS_F16: the 16-bit forms are declared, and nm_f16 is _Float16.
// NM_HAS_BF16: nm_bf16 is __bf16, not a structure that only carries its bits.
// NM_HAS_PAIRS: the pairs are vectors, not unions.
#ifdef __FLT16_MAX__
#define NM_HAS_F16 1
#else
#define NM_HAS_F16 0
#endif

// Clang has no macro that tells which of its targets have __bf16.
#if NM_HAS_F16 && defined(__BFLT16_MAX__)
#define NM_HAS_BF16 1
#elif NM_HAS_F16 && defined(__clang__) &&                                                          \
    (defined(__SSE2__) || defined(__aarch64__) || defined(__ARM_FP) || defined(__riscv) ||         \
     defined(__NVPTX__) || defined(__AMDGCN__))
#define NM_HAS_BF16 1
#else
#define NM_HAS_BF16 0
#endif

#if NM_HAS_BF16 && defined(__clang__) && !defined(__NVCC__)
#define NM_HAS_PAIRS 1
#else
#define NM_HAS_PAIRS 0
#endif

// The result depends on the arguments alone, so an unused call may be dropped and equal ones
// merged.
#if defined(__GNUC__) && !defined(__CUDACC_RTC__)
#define NM_CONST __attribute__((__const__, __nothrow__))
#else
#define NM_CONST
#endif

// gcc's vectorised loops call the host library by the names of the vector function ABI.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__NVCC__) && !defined(__NVCOMPILER) &&    \
    (defined(__x86_64__) || defined(__aarch64__))
#define NM_HAS_VECTOR_NAMES __attribute__((__simd__("notinbranch")))
#else
#define NM_HAS_VECTOR_NAMES
#endif

// AArch64 returns a vector and a union in different registers, so the library has a name for each.
#if defined(__aarch64__) && !NM_HAS_PAIRS
#define NM_RETURNS_PAIR(name) __asm__(#name "_as_union")
#else
#define NM_RETURNS_PAIR(name)
#endif

#if NM_HAS_F16
__extension__ typedef _Float16 nm_f16;

#if NM_HAS_BF16
typedef __bf16 nm_bf16;
#else
// x86-64 and AArch64 pass this where they pass __bf16.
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
