// Arithmetic on numbers whose exponents are kept apart. The shapes of a beta function may be of any
// size, so factors that cancel in the end can each be far out of range.
#pragma once

#include <bessel/two_words.h>
#include <core/range.h>
#include <exp/core.h>
#include <log/split.h>

// Zero, or subnormal in a mode that reads it as zero. Once such arguments have been answered as
// zeros, the arithmetic can trust the subnormals that remain.
NM_INLINE bool counts_as_zero(Real x) { return magnitude_bits(add(x, x)) == 0; }

NM_INLINE bool is_negative(Real x) { return sign_bit(x) && !counts_as_zero(x); }

// 1 / x within a hair of half an ULP, where that is a normal number.
NM_INLINE float close_recip(float x) {
  float seed = approx_recip(x);
  return fma(fma(negate(x), seed, 1.0f), seed, seed);
}
NM_INLINE double close_recip(double x) { return reciprocal(x); }

// The same within 2 ULP.
NM_INLINE Real quick_recip(Real x) { return BY_PRECISION(approx_recip(x), reciprocal(x)); }

// A positive, normal and finite x, with a value between sqrt(1/2) and sqrt(2).
NM_INLINE Scaled scaled_normal(Real x) {
  int n = (int32_t)(leading_word(x) - leading_word(TYPED(least_mantissa))) >> EXPONENT_PLACE;
  return (Scaled){split_with_exponent(x, n).mantissa, n};
}

// The same for |x|, which may be subnormal.
NM_INLINE Scaled scaled_magnitude(Real x) {
  Scaled raised = scaled_normal(raised_if_subnormal(x));
  return (Scaled){raised.value, raised.exponent - (is_tiny(x) ? SUBNORMAL_PLACES : 0)};
}

NM_INLINE Scaled times(Scaled a, Scaled b) {
  return (Scaled){mul(a.value, b.value), a.exponent + b.exponent};
}

NM_INLINE Scaled over(Scaled a, Scaled b) {
  return (Scaled){close_quotient(a.value, b.value), a.exponent - b.exponent};
}

NM_INLINE Scaled root_of(Scaled x) {
  return (Scaled){moderate_sqrt(scale_normal(x.value, x.exponent & 1)), x.exponent >> 1};
}

// For a value within 2^20 of 1 either way, and any exponent.
NM_INLINE Real unscaled(Scaled x) {
  return scale_gradually(x.value, within(x.exponent, EXPONENT_BIAS + FRACTION_BITS + 30));
}

// For a logarithm. The value must be positive and normal.
NM_INLINE Split split_of(Scaled x) {
  Scaled value = scaled_normal(x.value);
  return (Split){value.value, (Real)(value.exponent + x.exponent)};
}

// value * 2^exponent, with the value in two words.
typedef struct {
  Real2 value;
  int exponent;
} Scaled2;

// Exact, for a factor that is a power of two.
NM_INLINE Real2 both_words_times(Real2 x, Real factor) {
  return (Real2){mul(x.hi, factor), mul(x.lo, factor)};
}

// For a positive x that is normal, as its reciprocal is.
NM_INLINE Scaled2 scaled_normal(Real2 x) {
  Scaled hi = scaled_normal(x.hi);
  return (Scaled2){{hi.value, mul(x.lo, power_of_two(-hi.exponent))}, hi.exponent};
}

// a + b, good to a few units of the sum's own second word, however much cancels.
NM_INLINE Real2 plus_word(Real2 a, Real b) {
  Real2 sum = two_sum(a.hi, b);
  return fast_two_sum(sum.hi, add(sum.lo, a.lo));
}
