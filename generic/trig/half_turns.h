// Angles in half turns, which reduce exactly. sin(pi a) is symmetric about a = 1/2, so it is a
// polynomial in the parabola u = a (1 - a): a short one, whose terms do not cancel, and which is
// exactly 0 and 1 where it should be.
#pragma once

#include <target.h>
#include <target/constant_bank.h>

// x less the nearest even integer, exactly: in [-1, 1]. Infinity gives NaN.
NM_INLINE float less_whole_turns(float x) { return fma(round_even(mul(x, 0.5f)), -2.0f, x); }
NM_INLINE double less_whole_turns(double x) { return fma(round_even(mul(x, 0.5)), -2.0, x); }

// sin(pi r) for |r| <= 1/2. A zero result is +0.
NM_INLINE float sinpi_reduced(float r) {
  static const float pi_f32 = 0x1.921fb6p1f;
  static const float parabola_tail_f32[] = {-0x1.6b7a0cp-24f, 0x1.921fbp1f, 0x1.1d90fcp0f,
                                            0x1.a2fd2cp-3f, 0x1.8bc15ap-6f};
  // Stands for the slope in u, which goes from pi to 4.9.
  const float slope = 3.75f;
  float u = fma(-r, absolute(r), r);
  float u_error = fma(-r, absolute(r), sub(r, u));
  return fma(u, pi_f32, fma(u, POLYNOMIAL(absolute(u), parabola_tail_f32), mul(u_error, slope)));
}

// sin(pi r) for |r| <= 1. A zero result is +0.
NM_INLINE double sinpi_reduced(double r) {
  static NM_BANKED const double pi_f64 = 0x1.921fb54442d18p1;
  static NM_BANKED const double parabola_tail_f64[] = {
      0x1.1619ff9edfce5p-54, 0x1.921fb54442d6p1,    0x1.1d8f9b8798c07p0,   0x1.a37b40755bfffp-3,
      0x1.7996a2d4e0238p-6,  0x1.cbc0e19d42b06p-10, 0x1.93d7c47a3805dp-14, 0x1.15597ce9a4d9p-18};
  double u = fma(-r, absolute(r), r);
  return fma(u, banked(&pi_f64), mul(u, POLYNOMIAL(absolute(u), parabola_tail_f64)));
}
