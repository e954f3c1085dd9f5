// Y0 and Y1, within 7 ULP up to 8. Each zero below 8 is a factor, so the error stays relative
// beside it. There are four regions, and only the argument's own is computed:
//
//            Y0         Y1
//   origin   below 1/2  below 1  near_origin.h
//   low      to 2       to 3     the first zero times a polynomial about the region's centre
//   middle   to 8       to 8     the other zeros times a polynomial, about 5 for Y0 and 6 for Y1
//   wave     beyond     beyond   wave.h, with an absolute bound
#pragma once

#include <bessel/near_origin.h>
#include <bessel/wave.h>

// x less a zero in two words. Near the zero the first difference is exact.
NM_INLINE Real less(Real x, const Real words[2]) { return sub(sub(x, words[0]), words[1]); }

NM_INLINE Real second_kind_near_origin(int order, Real x) {
  Real u = mul(x, x);
  Real log_factor = order == 0 ? POLYNOMIAL(u, y0_log_factor) : POLYNOMIAL(u, y1_log_factor);
  Real rest = order == 0 ? POLYNOMIAL(u, y0_origin_rest) : POLYNOMIAL(u, y1_origin_rest);
  return near_origin(order, x, log_factor, rest, -INFINITY_REAL);
}

NM_INLINE Real y0_low(Real x) {
  return mul(less(x, y0_first_zero), POLYNOMIAL(sub(x, (Real)1.25), y0_low_rest));
}

NM_INLINE Real y1_low(Real x) {
  return mul(less(x, y1_first_zero), POLYNOMIAL(sub(x, (Real)2), y1_low_rest));
}

NM_INLINE Real y0_middle(Real x) {
  Real zeros = mul(less(x, y0_second_zero), less(x, y0_third_zero));
  return mul(zeros, POLYNOMIAL(sub(x, (Real)5), y0_middle_rest));
}

NM_INLINE Real y1_middle(Real x) {
  return mul(less(x, y1_second_zero), POLYNOMIAL(sub(x, (Real)6), y1_middle_rest));
}

NM_INLINE Real second_kind(int order, Real x) {
  const Real low_start = order == 0 ? (Real)0.5 : 1, middle_start = order == 0 ? 2 : 3;
  if (x < middle_start) {
    if (x < low_start)
      return second_kind_near_origin(order, x);
    return order == 0 ? y0_low(x) : y1_low(x);
  }
  if (x <= wave_start)
    return order == 0 ? y0_middle(x) : y1_middle(x);
  return wave(SECOND_KIND, order, x);
}
