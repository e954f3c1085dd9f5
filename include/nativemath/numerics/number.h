// A number of any of the ten types, and conversion between them. Nothing here is for direct use.
// The kind is a constant at every call, so inlining leaves only that type's code.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_NUMERICS_NUMBER_H
#define NATIVEMATH_NUMERICS_NUMBER_H

#include <nativemath/types.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __NVCC__
#define NM_NUM_INLINE __host__ __device__ static __forceinline__
#else
#define NM_NUM_INLINE NM_DEVICE static inline __attribute__((always_inline, unused))
#endif

typedef enum {
  NM_KIND_BOOL,
  NM_KIND_U8,
  NM_KIND_I8,
  NM_KIND_I16,
  NM_KIND_I32,
  NM_KIND_I64,
  NM_KIND_F16,
  NM_KIND_BF16,
  NM_KIND_F32,
  NM_KIND_F64
} nm_kind;

// The bits above the kind's width are zero.
typedef struct {
  nm_kind kind;
  uint64_t bits;
} nm_number;

NM_NUM_INLINE bool nm_kind_is_floating(nm_kind kind) { return kind >= NM_KIND_F16; }

NM_NUM_INLINE unsigned nm_kind_size(nm_kind kind) {
  if (kind == NM_KIND_I64 || kind == NM_KIND_F64)
    return 8;
  return kind == NM_KIND_I32 || kind == NM_KIND_F32 ? 4 : kind <= NM_KIND_I8 ? 1 : 2;
}

// Zero for the kinds that have no sign.
NM_NUM_INLINE uint64_t nm_kind_sign(nm_kind kind) {
  return kind <= NM_KIND_U8 ? 0 : UINT64_C(1) << (8 * nm_kind_size(kind) - 1);
}

// The bits of infinity, or of the largest integer.
NM_NUM_INLINE uint64_t nm_kind_top(nm_kind kind) {
  switch (kind) {
  case NM_KIND_BOOL: return 1;
  case NM_KIND_U8: return UINT8_MAX;
  case NM_KIND_F16: return 0x7c00;
  case NM_KIND_BF16: return 0x7f80;
  case NM_KIND_F32: return 0x7f800000;
  case NM_KIND_F64: return UINT64_C(0x7ff0000000000000);
  default: return nm_kind_sign(kind) - 1;
  }
}

// Wraps round to the kind's width. A bool is whether any bit is set.
NM_NUM_INLINE nm_number nm_number_make(nm_kind kind, uint64_t bits) {
  nm_number x = {kind, kind == NM_KIND_BOOL ? bits != 0
                                            : bits & UINT64_MAX >> (64 - 8 * nm_kind_size(kind))};
  return x;
}

// Every target is little-endian.
NM_NUM_INLINE nm_number nm_number_load(nm_kind kind, const void *value) {
  uint64_t bits = 0;
  __builtin_memcpy(&bits, value, nm_kind_size(kind));
  return nm_number_make(kind, bits);
}

NM_NUM_INLINE uint64_t nm_number_magnitude(nm_number x) { return x.bits & ~nm_kind_sign(x.kind); }

NM_NUM_INLINE bool nm_number_isnan(nm_number x) {
  return nm_kind_is_floating(x.kind) && nm_number_magnitude(x) > nm_kind_top(x.kind);
}

NM_NUM_INLINE bool nm_number_isinf(nm_number x) {
  return nm_kind_is_floating(x.kind) && nm_number_magnitude(x) == nm_kind_top(x.kind);
}

// The conversions between float and half are the hardware's. nvcc's device code has no _Float16.
#if defined(__NVCC__) && defined(__CUDA_ARCH__)
NM_NUM_INLINE float nm_widen_half(uint16_t bits) {
  float x;
  asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
  return x;
}
NM_NUM_INLINE uint16_t nm_round_to_half(float x) {
  uint16_t bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
  return bits;
}
#elif NM_HAS_F16
NM_NUM_INLINE float nm_widen_half(uint16_t bits) {
  nm_f16 x;
  __builtin_memcpy(&x, &bits, sizeof x);
  return (float)x;
}
NM_NUM_INLINE uint16_t nm_round_to_half(float x) {
  // If the compiler saw where x came from, it could compute in half and fuse two operations.
#if defined(__AMDGCN__)
  __asm__("" : "+v"(x));
#elif defined(__NVPTX__)
  __asm__("" : "+f"(x));
#else
  __asm__("" : "+r"(x));
#endif
  nm_f16 rounded = (nm_f16)x;
  uint16_t bits;
  __builtin_memcpy(&bits, &rounded, sizeof bits);
  return bits;
}
#else
#error "<nativemath/numerics.h> needs a compiler that has _Float16, such as clang or gcc 12"
#endif

// The value of an integer kind.
NM_NUM_INLINE int64_t nm_number_integer(nm_number x) {
  return (int64_t)((x.bits ^ nm_kind_sign(x.kind)) - nm_kind_sign(x.kind));
}

// The value of a half, bfloat16 or float.
NM_NUM_INLINE float nm_number_float(nm_number x) {
  if (x.kind == NM_KIND_F16)
    return nm_widen_half((uint16_t)x.bits);
  uint32_t bits = (uint32_t)(x.kind == NM_KIND_BF16 ? x.bits << 16 : x.bits);
  float value;
  __builtin_memcpy(&value, &bits, sizeof value);
  return value;
}

// The value of any floating kind.
NM_NUM_INLINE double nm_number_double(nm_number x) {
  if (x.kind != NM_KIND_F64)
    return (double)nm_number_float(x);
  double value;
  __builtin_memcpy(&value, &x.bits, sizeof value);
  return value;
}

// Rounds to half, bfloat16 or float.
NM_NUM_INLINE nm_number nm_number_from_float(nm_kind kind, float value) {
  nm_number x = nm_number_load(NM_KIND_F32, &value);
  if (kind == NM_KIND_F32)
    return x;
  if (kind == NM_KIND_F16)
    return nm_number_make(kind, nm_round_to_half(value));
  uint32_t bits = (uint32_t)x.bits;
  return nm_number_make(
      kind, (nm_number_isnan(x) ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

// Rounds to any floating kind. On the way to 16 bits the float is rounded to odd: its last bit
// records that it is inexact, so that the second rounding gives what a single one would.
NM_NUM_INLINE nm_number nm_number_from_double(nm_kind kind, double value) {
  nm_number exact = nm_number_load(NM_KIND_F64, &value);
  if (kind == NM_KIND_F64)
    return exact;
  float nearest = (float)value;
  nm_number x = nm_number_load(NM_KIND_F32, &nearest);
  if (kind == NM_KIND_F32)
    return x;
  double back = (double)nearest;
  uint64_t back_bits = nm_number_load(NM_KIND_F64, &back).bits;
  if (back_bits != exact.bits && !nm_number_isnan(exact))
    x.bits = (x.bits - (back_bits > exact.bits)) | 1;
  return nm_number_from_float(kind, nm_number_float(x));
}

// Rounds to a floating kind, or saturates at the ends of an integer one.
NM_NUM_INLINE nm_number nm_number_from_integer(nm_kind kind, int64_t n) {
  if (kind == NM_KIND_F32)
    return nm_number_from_float(kind, (float)n);
  if (kind == NM_KIND_F64)
    return nm_number_from_double(kind, (double)n);
  if (nm_kind_is_floating(kind)) {
    if (n > -(1 << 24) && n < 1 << 24)
      return nm_number_from_float(kind, (float)(int32_t)n);
    // Rounding to odd again, where a double cannot hold the integer.
    bool is_long = n > INT64_C(1) << 53 || n < -(INT64_C(1) << 53);
    return nm_number_from_double(kind, (double)(is_long && (n & 2047) ? (n & ~2047) | 2048 : n));
  }
  int64_t top = (int64_t)nm_kind_top(kind), bottom = nm_kind_sign(kind) ? -top - 1 : 0;
  return nm_number_make(kind, (uint64_t)(n > top ? top : n < bottom ? bottom : n));
}

NM_NUM_INLINE int64_t nm_number_truncate(nm_number x) {
  const double limit = 9223372036854775808.0;
  double value = nm_number_double(x);
  if (nm_number_isnan(x))
    return 0;
  return value >= limit ? INT64_MAX : value <= -limit ? INT64_MIN : (int64_t)value;
}

NM_NUM_INLINE nm_number nm_number_convert(nm_kind kind, nm_number x) {
  if (kind == x.kind)
    return x;
  if (kind == NM_KIND_BOOL)
    return nm_number_make(kind, nm_kind_is_floating(x.kind) ? nm_number_magnitude(x) : x.bits);
  if (!nm_kind_is_floating(x.kind))
    return nm_number_from_integer(kind, nm_number_integer(x));
  if (!nm_kind_is_floating(kind))
    return nm_number_from_integer(kind, nm_number_truncate(x));
  if (kind == NM_KIND_F64 || x.kind == NM_KIND_F64)
    return nm_number_from_double(kind, nm_number_double(x));
  return nm_number_from_float(kind, nm_number_float(x));
}

#endif
