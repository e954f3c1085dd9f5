// Reduction of an angle by pi/2, for every argument. Up to a limit, three fused multiply-adds take
// off the three words of pi/2 (Cody and Waite); the first is exact. reduce_huge.h serves the rest.
#pragma once

#include <core/integer_shift.h>
#include <trig/reduce_huge.h>

// Whether x needs reduce_huge. Infinity and NaN do.
NM_INLINE bool is_huge_angle(float x) { return !(absolute(x) < 0x1p17f); }
NM_INLINE bool is_huge_angle(double x) { return magnitude_word(x) >= high_word(0x1p40); }

// x - count * period, for a period in three words.
NM_INLINE float subtract_multiple(float x, float count, const float *period) {
  x = fma(count, -period[0], x);
  x = fma(count, -period[1], x);
  return fma(count, -period[2], x);
}
NM_INLINE double subtract_multiple(double x, double count, NM_BANKED const double *period) {
  x = fma(count, -banked(&period[0]), x);
  x = fma(count, -banked(&period[1]), x);
  return fma(count, -banked(&period[2]), x);
}

// reduce_by_half_pi, for an x that is not huge.
NM_INLINE ReducedF32 reduce_moderate(float x) {
  float shifted = fma(x, banked(&two_over_pi_f32), INTEGER_SHIFT_F32);
  float count = sub(shifted, INTEGER_SHIFT_F32);
  float hi = subtract_multiple(x, count, half_pi_f32);
  Float2 middle = two_product(count, -half_pi_f32[1]);
  Float2 sum = two_sum(fma(count, -half_pi_f32[0], x), middle.hi);
  float rest = fma(count, -half_pi_f32[2], add(sum.lo, middle.lo));
  return (ReducedF32){hi, add(sub(sum.hi, hi), rest), bits_of(shifted)};
}
NM_INLINE ReducedF64 reduce_moderate(double x) {
  double shifted = fma(x, banked(&two_over_pi_f64), INTEGER_SHIFT_F64);
  double count = sub(shifted, INTEGER_SHIFT_F64);
  double hi = subtract_multiple(x, count, half_pi_f64);
  Double2 middle = two_product(count, -banked(&half_pi_f64[1]));
  Double2 sum = two_sum(fma(count, -banked(&half_pi_f64[0]), x), middle.hi);
  double rest = fma(count, -banked(&half_pi_f64[2]), add(sum.lo, middle.lo));
  return (ReducedF64){hi, add(sub(sum.hi, hi), rest), low_word(shifted)};
}

// `hi` alone is within 1 ULP, and `lo` costs nothing unless it is used. Zero keeps its sign;
// infinity and NaN give NaN.
NM_INLINE ReducedF32 reduce_by_half_pi(float x) {
  ReducedF32 angle = reduce_moderate(x);
  return rarely(is_huge_angle(x)) ? reduce_huge(x) : angle;
}
NM_INLINE ReducedF64 reduce_by_half_pi(double x) {
  ReducedF64 angle = reduce_moderate(x);
  return rarely(is_huge_angle(x)) ? reduce_huge(x) : angle;
}
