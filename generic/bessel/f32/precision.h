// What the methods in the folder above need to know about float.
#pragma once

#include <bessel/f32/coefficients.h>
#include <nm.h>
#include <trig/reduce.h>

typedef float Real;
typedef Float2 Real2;

static const Real integer_shift = INTEGER_SHIFT_F32;
static const Real huge_angle = 0x1p17f; // As is_huge_angle has it.
static const Real just_under_one = 1 - 0x1p-24f;
static const Real modified_split = 8, modified_overflow = 93;

// With x/4 more, the steps in which the downward recurrence forgets its starting values.
enum { SETTLING_STEPS = 10 };

NM_INLINE uint32_t leading_word(Real x) { return bits_of(x); }
NM_INLINE Real power_of_two(int n) { return power_of_two_f32(n); }
NM_INLINE Real logarithm(Real x) { return nm_log_f32(x); }
NM_INLINE Real inverse_root(Real x) { return approx_rsqrt(x); }
