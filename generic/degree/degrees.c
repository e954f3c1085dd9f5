// sindg, cosdg, tandg and cotdg: an exact reduction by 90, then the functions in radians. They work
// on |x|, so that zeros and poles take the signs that sinpi, cospi and tanpi give them.
#include <nm.h>
#include <trig/exact_angle.h>

static const float degree_f32[] = {0x1.1df46ap-6f, 0x1.294e9cp-33f};
static NM_BANKED const double degree_f64[] = {0x1.1df46a2529d39p-6, 0x1.5c1d8becdd291p-62};

// 360 is 8 * 45, and 2^12 is 1 modulo 45. So a number whose last place is at least 2^3 keeps its
// remainder when its exponent drops by 12. This gives the whole drop for a last place of 2^place.
NM_INLINE int idle_exponent(int place) { return place > 3 ? (place - 3) / 12 * 12 : 0; }

// A positive x less whole turns, exactly: under 2^16 in magnitude.
NM_RARE float shrink_degrees(float x) {
  if (!is_finite(x))
    return NAN_F32;
  x = mul(x, power_of_two_f32(-idle_exponent((int)(bits_of(x) >> 23) - 127 - 23)));
  return fma(round_even(mul(x, 1.0f / 360)), -360.0f, x);
}
NM_RARE double shrink_degrees(double x) {
  if (!is_finite(x))
    return NAN_F64;
  x = mul(x, power_of_two_f64(-idle_exponent((int)(high_word(x) >> 20) - 1023 - 52)));
  return fma(round_even(mul(x, 1.0 / 360)), -360.0, x);
}

// |x| degrees.
NM_INLINE ExactAngleF32 reduce_degrees(float x) {
  float size = absolute(x);
  if (rarely(size >= 0x1p23f))
    size = shrink_degrees(size);
  return reduce_exactly(size, 90.0f, 1.0f / 90, degree_f32);
}
NM_INLINE ExactAngleF64 reduce_degrees(double x) {
  double size = absolute(x);
  if (rarely(is_huge_angle(x)))
    size = shrink_degrees(size);
  return reduce_exactly(size, 90.0, 1.0 / 90, degree_f64);
}

// sin(|x| + 90 * quadrants). The last addition makes every zero +0.
NM_INLINE float sin_of_degrees(float x, uint32_t quadrants) {
  ExactAngleF32 angle = reduce_degrees(x);
  SinCosF32 both = turn_by_quadrants(sin_cos_near_zero(angle.radians), angle.quadrant + quadrants);
  return fma(both.sin, 1.0f, 0.0f);
}
NM_INLINE double sin_of_degrees(double x, uint32_t quadrants) {
  ExactAngleF64 angle = reduce_degrees(x);
  SinCosF64 both = turn_by_quadrants(sin_cos_near_zero(angle.radians), angle.quadrant + quadrants);
  return fma(both.sin, 1.0, 0.0);
}

NM_PUBLIC float nm_sindg_f32(float x) { return flip_sign(sin_of_degrees(x, 0), bits_of(x)); }
NM_PUBLIC double nm_sindg_f64(double x) { return flip_sign(sin_of_degrees(x, 0), high_word(x)); }

NM_PUBLIC float nm_cosdg_f32(float x) { return sin_of_degrees(x, 1); }
NM_PUBLIC double nm_cosdg_f64(double x) { return sin_of_degrees(x, 1); }

NM_PUBLIC float nm_tandg_f32(float x) { return flip_sign(tan_of(reduce_degrees(x)), bits_of(x)); }
NM_PUBLIC double nm_tandg_f64(double x) {
  return flip_sign(tan_of(reduce_degrees(x)), high_word(x));
}

// The angle in radians may be subnormal where the cotangent is still finite.
NM_RARE float cot_of_tiny(float x) {
  static const float radian_f32 = 0x1.ca5dc2p5f;
  return divide(radian_f32, x);
}
NM_RARE double cot_of_tiny(double x) {
  static const double radian_f64 = 0x1.ca5dc1a63c1f8p5;
  return divide(radian_f64, x);
}

// cot x = tan(90 - x).
NM_PUBLIC float nm_cotdg_f32(float x) {
  if (rarely(absolute(x) < 0x1p-60f))
    return cot_of_tiny(x);
  ExactAngleF32 angle = reduce_degrees(x);
  angle.radians = -angle.radians;
  angle.quadrant = 1 - angle.quadrant;
  return flip_sign(tan_of(angle), bits_of(x));
}
NM_PUBLIC double nm_cotdg_f64(double x) {
  if (rarely(absolute(x) < 0x1p-60))
    return cot_of_tiny(x);
  ExactAngleF64 angle = reduce_degrees(x);
  angle.radians = -angle.radians;
  angle.quadrant = 1 - angle.quadrant;
  return flip_sign(tan_of(angle), high_word(x));
}
