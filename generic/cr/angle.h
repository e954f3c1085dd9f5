// The precise step of the inverse trigonometric functions.
#pragma once

#include <cr/sinpi.h>

// The angle of the point (x, y), from an estimate between -pi/2 and pi. The point, turned back by
// the estimate, lies at an angle so small that it equals its tangent.
NM_INLINE Real2 corrected_angle(double estimate, Real2 x, Real2 y) {
  Real2 half_turns = mul(precise_inverse_pi, estimate);
  Real2 supplement = precise_sum(negated(half_turns), 1.0);
  Real2 sine = precise_sinpi(half_turns.hi > 0.5 ? supplement : half_turns);
  Real2 cosine = precise_cospi(half_turns);
  double across = precise_sum(mul(y, cosine), negated(mul(x, sine))).hi;
  double along = fma(x.hi, cosine.hi, mul(y.hi, sine.hi));
  return (Real2){estimate, mul(across, reciprocal(along))};
}
