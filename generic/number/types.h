// The types and function attributes that every library source uses.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef _Float16 f16;
typedef __bf16 bf16;
typedef f16 f16x2 __attribute__((ext_vector_type(2)));
typedef bf16 bf16x2 __attribute__((ext_vector_type(2)));

// A step of an algorithm. Overloading lets one name serve every type, and makes a double constant
// among float arguments an error.
#define NM_INLINE [[maybe_unused]] static inline __attribute__((always_inline, overloadable))

// A long path that few arguments take, kept out of the caller's loop. Return results by value: a
// pointer or struct argument would cost the caller a stack frame.
#define NM_RARE [[maybe_unused]] static __attribute__((noinline, cold, overloadable))

// A body so long that a call costs little beside it, while a copy for each lane would cost a lot.
#define NM_LONG [[maybe_unused]] static __attribute__((noinline, overloadable))

// An entry point. It is inlined into the kernel so that neighbouring calls can overlap.
#define NM_PUBLIC __attribute__((always_inline))

#define rarely(condition) __builtin_expect(!!(condition), 0)
