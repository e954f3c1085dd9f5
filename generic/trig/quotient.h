// Division without the IEEE sequence's slow path. The divisor and its reciprocal must be normal.
// The error is 0.53 ULP unless the residual underflows, so an exact quotient comes out exact.
#pragma once

#include <target.h>

// The residual is taken as an excess, so that a zero quotient keeps its sign over a positive
// divisor.
NM_INLINE float quotient(float dividend, float divisor) {
  float reciprocal = approx_recip(divisor);
  float guess = mul(dividend, reciprocal);
  return fma(fma(guess, divisor, -dividend), -reciprocal, guess);
}

// One Newton step, to 39 bits.
NM_INLINE double refine_reciprocal(double reciprocal, double divisor) {
  return fma(fma(-divisor, reciprocal, 1.0), reciprocal, reciprocal);
}

NM_INLINE double quotient(double dividend, double divisor) {
  double reciprocal = approx_recip(divisor);
  double guess = mul(dividend, reciprocal);
  return fma(fma(guess, divisor, -dividend), -refine_reciprocal(reciprocal, divisor), guess);
}
