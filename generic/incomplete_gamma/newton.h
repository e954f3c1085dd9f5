// A step of the fourth order towards a root of g (Householder's method).
#pragma once

#include <core/division.h>
#include <nm.h>

// `newton` is -g / g'. `bend` is g'' / g', and `bend_slope` its derivative, so that g''' / g' is
// bend^2 + bend_slope.
NM_INLINE Real fourth_order_step(Real newton, Real bend, Real bend_slope) {
  Real first = mul(bend, newton);
  Real second = mul(fma(bend, bend, bend_slope), mul(newton, newton));
  Real divisor = fma(second, (Real)(1.0 / 6), add(1, first));
  return mul(newton, close_quotient(fma(first, (Real)0.5, 1), divisor));
}
