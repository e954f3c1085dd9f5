// Angles in a unit that divides the right angle, such as degrees or half turns. They reduce without
// error, so the multiples of an eighth turn are known, and get their exact tangents.
#pragma once

#include <core/quotient.h>
#include <trig/tan.h>

// An angle of quadrant * pi/2 + radians.
typedef struct {
  float radians;
  uint32_t quadrant;
  bool on_axis, on_diagonal;
} ExactAngleF32;

typedef struct {
  double radians;
  uint32_t quadrant;
  bool on_axis, on_diagonal;
} ExactAngleF64;

// x times a constant in two words.
NM_INLINE float times_words(float x, const float *words) {
  return fma(x, words[0], mul(x, words[1]));
}
NM_INLINE double times_words(double x, NM_BANKED const double *words) {
  return fma(x, banked(&words[0]), mul(x, banked(&words[1])));
}

// `unit` is in radians, and `right_angle` is a constant count of units with this `inverse`. |x| is
// under 2^23 in float and 2^40 in double.
NM_INLINE ExactAngleF32 reduce_exactly(float x, float right_angle, float inverse,
                                       const float *unit) {
  float shifted = fma(x, inverse, INTEGER_SHIFT_F32);
  float rest = fma(sub(shifted, INTEGER_SHIFT_F32), -right_angle, x);
  return (ExactAngleF32){times_words(rest, unit), bits_of(shifted), rest == 0.0f,
                         absolute(rest) == 0.5f * right_angle};
}
NM_INLINE ExactAngleF64 reduce_exactly(double x, double right_angle, double inverse,
                                       NM_BANKED const double *unit) {
  double shifted = fma(x, inverse, INTEGER_SHIFT_F64);
  double rest = fma(sub(shifted, INTEGER_SHIFT_F64), -right_angle, x);
  return (ExactAngleF64){times_words(rest, unit), low_word(shifted), rest == 0.0,
                         absolute(rest) == 0.5 * right_angle};
}

// On the axes: +0, +infinity, -0, -infinity.
NM_INLINE float tan_of(ExactAngleF32 angle) {
  if (angle.on_axis)
    return flip_sign(angle.quadrant & 1 ? INFINITY_F32 : 0.0f, angle.quadrant << 30);
  float tangent = tan_near_zero(angle.radians);
  tangent = angle.quadrant & 1 ? close_quotient(-1.0f, tangent) : tangent;
  return angle.on_diagonal ? copy_sign(1.0f, tangent) : tangent;
}
NM_INLINE double tan_of(ExactAngleF64 angle) {
  if (angle.on_axis)
    return flip_sign(angle.quadrant & 1 ? INFINITY_F64 : 0.0, angle.quadrant << 30);
  double tangent = tan_of(angle.radians, angle.quadrant);
  return angle.on_diagonal ? copy_sign(1.0, tangent) : tangent;
}
