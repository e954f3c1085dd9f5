// The tangent of a reduced angle r: tan r in an even quadrant and -cot r in an odd one.
//
// Float has a polynomial for tan r, and takes its reciprocal in the odd quadrants. Double divides
// in either case, so it approximates r cot r: that has its pole at pi, not pi/2, and so needs fewer
// terms. tan.sollya fits both.
#pragma once

#include <core/quotient.h>
#include <trig/quadrant.h>

#if REAL_BITS == 32
// tan r = r - r^3 tail(r^2). The tail is negative, so that tan(-0) is -0 as in add_cubic_term.
static NM_BANKED const float tan_tail_f32[] = {-0x1.5554d4p-2f, -0x1.112feep-3f, -0x1.b5421cp-5f,
                                               -0x1.92541p-6f,  -0x1.7e3342p-9f, -0x1.37884ap-7f};

// tan r + extra * tail(r^2): a small term costs no rounding if it joins the cube.
NM_INLINE float tan_near_zero(float r, float extra) {
  float square = mul(r, r);
  return fma(fma(negate(r), square, extra), POLYNOMIAL(square, tan_tail_f32), r);
}

NM_INLINE float tan_of(float r, uint32_t quadrant) {
  float tangent = tan_near_zero(r, 0.0f);
  return quadrant & 1 ? close_quotient(-1.0f, tangent) : tangent;
}
#else
NM_INLINE double tan_of(double r, uint32_t quadrant) {
  static NM_BANKED const double cot_tail_f64[] = {
      -0x1.555555555556bp-2,  -0x1.6c16c16c116abp-6,  -0x1.1566abc3b5a89p-9,
      -0x1.bbd776c2520f9p-13, -0x1.66a9694c176b5p-16, -0x1.2272cdfe4272fp-19,
      -0x1.d8c2320314719p-23, -0x1.6947906a37b6cp-26, -0x1.aa568f981b75ep-29};
  // The excess below could be flushed here, where tan r rounds to r. No odd quadrant comes so near.
  if (ARITHMETIC_MAY_FLUSH && rarely(absolute(r) < 0x1p-900))
    return r;

  // r cot r = 1 + r^2 tail(r^2), with the sum's rounding error. It is over 1/2, so 1 - it is exact.
  double square = mul(r, r);
  double tail = POLYNOMIAL(square, cot_tail_f64);
  double r_cot = fma(square, tail, 1.0);
  double r_cot_error = fma(square, tail, sub(1.0, r_cot));

  // A guess at the quotient, good to 2^-19.5, less its excess times a reciprocal that one Newton
  // step has brought to 2^-39: together 2^-58.
  bool odd = quadrant & 1;
  double dividend = odd ? r_cot : r;
  double divisor = odd ? r : r_cot;
  double inverse = approx_recip(divisor);
  double guess = mul(dividend, inverse);
  // guess * divisor - dividend, with r cot r in both its words. With this sign, -0 stays -0.
  double excess = fma(r_cot_error, odd ? -1.0 : guess, fma(guess, divisor, negate(dividend)));
  inverse = refined_recip(divisor, inverse);
  return negate_if_odd(fma(excess, negate(inverse), guess), quadrant);
}
#endif
