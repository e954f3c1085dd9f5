// The tangent of a reduced angle r: tan r in an even quadrant and -cot r in an odd one. Float takes
// the reciprocal of a polynomial. Double divides in either case, so it approximates r cot r, whose
// pole is twice as far away.
#pragma once

#include <trig/quadrant.h>

NM_INLINE float tan_near_zero(float r) {
  // The tail and the cube are both negated, so that tan(-0) is -0.
  static NM_BANKED const float tan_tail_f32[] = {-0x1.5554d4p-2f, -0x1.112feep-3f, -0x1.b5421cp-5f,
                                                 -0x1.92541p-6f,  -0x1.7e3342p-9f, -0x1.37884ap-7f};
  float square = mul(r, r);
  return fma(fma(-r, square, 0.0f), POLYNOMIAL(square, tan_tail_f32), r);
}

NM_INLINE double tan_of(double r, uint32_t quadrant) {
  static NM_BANKED const double cot_tail_f64[] = {
      -0x1.555555555556bp-2,  -0x1.6c16c16c116abp-6,  -0x1.1566abc3b5a89p-9,
      -0x1.bbd776c2520f9p-13, -0x1.66a9694c176b5p-16, -0x1.2272cdfe4272fp-19,
      -0x1.d8c2320314719p-23, -0x1.6947906a37b6cp-26, -0x1.aa568f981b75ep-29};
  double square = mul(r, r);
  double tail = POLYNOMIAL(square, cot_tail_f64);
  double r_cot = fma(square, tail, 1.0);
  double r_cot_error = fma(square, tail, sub(1.0, r_cot));

  bool odd = quadrant & 1;
  double dividend = odd ? r_cot : r;
  double divisor = odd ? r : r_cot;
  double reciprocal = approx_recip(divisor);
  double guess = mul(dividend, reciprocal);
  // Taken as an excess, the residual keeps the sign of a zero.
  double excess = fma(r_cot_error, odd ? -1.0 : guess, fma(guess, divisor, -dividend));
  reciprocal = fma(fma(-divisor, reciprocal, 1.0), reciprocal, reciprocal);
  return negate_if_odd(fma(excess, -reciprocal, guess), quadrant);
}
