// What the methods in the folder above need to know about double.
#pragma once

#include <bessel/f64/coefficients.h>
#include <nm.h>
#include <root/newton.h>
#include <trig/reduce.h>

typedef double Real;
typedef Double2 Real2;

static const Real integer_shift = INTEGER_SHIFT_F64;
static const Real huge_angle = 0x1p40; // As is_huge_angle has it.
static const Real just_under_one = 1 - 0x1p-53;
static const Real modified_split = 12, modified_overflow = 715;

// With x/4 more, the steps in which the downward recurrence forgets its starting values.
enum { SETTLING_STEPS = 20 };

NM_INLINE uint32_t leading_word(Real x) { return high_word(x); }
NM_INLINE Real power_of_two(int n) { return power_of_two_f64(n); }
NM_INLINE Real logarithm(Real x) { return nm_log_f64(x); }
NM_INLINE Real inverse_root(Real x) { return moderate_rsqrt(x); }
