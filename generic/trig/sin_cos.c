// sin, cos and sincos. sin takes off a multiple of pi and cos an odd multiple of pi/2, so that one
// odd polynomial on [-pi/2, pi/2] serves every lane. sincos needs two polynomials anyway, and uses
// the shorter ones of a quadrant.
#include <nm.h>
#include <target/shifted_floor.h>
#include <trig/quadrant.h>

NM_INLINE float sin_of_half_turn(float r) {
  static NM_BANKED const float half_turn_tail_f32[] = {-0x1.55554cp-3f, 0x1.110ecep-7f,
                                                       -0x1.9f6d12p-13f, 0x1.5d7c1p-19f};
  float square = mul(r, r);
  return add_cubic_term(r, square, POLYNOMIAL(square, half_turn_tail_f32));
}
NM_INLINE double sin_of_half_turn(double r) {
  static NM_BANKED const double half_turn_tail_f64[] = {
      -0x1.5555555555555p-3,  0x1.11111111110c9p-7,  -0x1.a01a01a014ebap-13, 0x1.71de3a52aaf1cp-19,
      -0x1.ae6454d9858dbp-26, 0x1.6123ce5ca7089p-33, -0x1.ae43ep-41,         0x1.883c8p-49};
  double square = mul(r, r);
  return add_cubic_term(r, square, POLYNOMIAL(square, half_turn_tail_f64));
}

// Within 2^-21 of pi/2, rounding errors could lift the double polynomial above 1. The float one
// stays at or below 1 on every argument.
NM_INLINE bool needs_quadrant(double x, double r) {
  bool near_peak = absolute(as_f32(high_word(r))) >= as_f32(high_word(half_pi_f64[0]));
  return near_peak | is_huge_angle(x);
}

// sin(x + quadrants * pi/2).
NM_RARE float sin_by_quadrant(float x, uint32_t quadrants) {
  ReducedF32 angle = reduce_huge(x);
  angle.quadrant += quadrants;
  return sin_cos_of(angle).sin;
}
NM_RARE double sin_by_quadrant(double x, uint32_t quadrants) {
  ReducedF64 angle = reduce_by_half_pi(x);
  angle.quadrant += quadrants;
  return sin_cos_of(angle).sin;
}

NM_PUBLIC float nm_sin_f32(float x) {
  if (rarely(is_huge_angle(x)))
    return sin_by_quadrant(x, 0);
  float shifted = fma(x, banked(&one_over_pi_f32), INTEGER_SHIFT_F32);
  float r = subtract_multiple(x, sub(shifted, INTEGER_SHIFT_F32), pi_words_f32);
  return negate_if_odd(sin_of_half_turn(r), bits_of(shifted));
}

NM_PUBLIC double nm_sin_f64(double x) {
  double shifted = fma(x, banked(&one_over_pi_f64), INTEGER_SHIFT_F64);
  double r = subtract_multiple(x, sub(shifted, INTEGER_SHIFT_F64), pi_words_f64);
  double result = negate_if_odd(sin_of_half_turn(r), low_word(shifted));
  return rarely(needs_quadrant(x, r)) ? sin_by_quadrant(x, 0) : result;
}

NM_PUBLIC float nm_cos_f32(float x) {
  if (rarely(is_huge_angle(x)))
    return sin_by_quadrant(x, 1);
  // The polynomial is exactly 1 here, but not at every smaller argument.
  float size = maximum(absolute(x), 0x1.ff8p-13f);
  float shifted = shifted_floor(size, banked(&one_over_pi_f32));
  float r = subtract_multiple(-size, sub(0x1p23f - 0.5f, shifted), pi_words_f32);
  return negate_if_odd(sin_of_half_turn(r), bits_of(shifted));
}

NM_PUBLIC double nm_cos_f64(double x) {
  static NM_BANKED const double shift_less_half = 0x1p52 - 0.5;
  double shifted = shifted_floor(absolute(x), banked(&one_over_pi_f64));
  double r = subtract_multiple(-absolute(x), sub(banked(&shift_less_half), shifted), pi_words_f64);
  double result = negate_if_odd(sin_of_half_turn(r), low_word(shifted));
  return rarely(needs_quadrant(x, r)) ? sin_by_quadrant(x, 1) : result;
}

NM_PUBLIC float nm_sincos_f32(float x, float *cosine) {
  SinCosF32 both = sin_cos_of(reduce_by_half_pi(x));
  *cosine = both.cos;
  return both.sin;
}

NM_PUBLIC double nm_sincos_f64(double x, double *cosine) {
  SinCosF64 both = sin_cos_of(reduce_by_half_pi(x));
  *cosine = both.cos;
  return both.sin;
}
