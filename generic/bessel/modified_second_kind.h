// K0 and K1, and their products with e^x, within 8 ULP. Below 1/2 near_origin.h serves. From there,
// with v = 1/x,
//   e^x K(x) = (sqrt(pi/2) + v ratio(v)) / sqrt(x).
// The ratio's two polynomials have terms of one sign, and it is at most 0.36 of the sum, so little
// of its rounding error reaches the result.
#pragma once

#include <bessel/near_origin.h>
#include <bessel/precision.h>
#include <exp/core.h>

static const Real k_far_start = 0.5f;

// A little past where K rounds to zero, which is at 101.9 and at 742.1.
static const Real k_underflow = BY_PRECISION(104, 744);

// e^-x is below the normal numbers there, so this much of its exponent waits for the last product.
enum { K_HELD_EXPONENT = 64 };

NM_INLINE Real k_near_origin(int order, Real x) {
  Real u = mul(x, x);
  Real log_factor = order == 0 ? POLYNOMIAL(u, k0_log_factor) : POLYNOMIAL(u, k1_log_factor);
  Real rest = order == 0 ? POLYNOMIAL(u, k0_origin_rest) : POLYNOMIAL(u, k1_origin_rest);
  return near_origin(order, x, log_factor, rest, INFINITY_REAL);
}

// e^x K(x), from root = 1 / sqrt(x).
NM_INLINE Real k_far(int order, Real root) {
  Real v = mul(root, root);
  Real above = order == 0 ? POLYNOMIAL(v, k0e_far_numerator) : POLYNOMIAL(v, k1e_far_numerator);
  Real below = order == 0 ? POLYNOMIAL(v, k0e_far_denominator) : POLYNOMIAL(v, k1e_far_denominator);
  return mul(quotient_plus(mul(above, v), below, banked(&root_of_half_pi)), root);
}

NM_INLINE Real modified_second_kind(int order, Real x) {
  if (x < k_far_start)
    return k_near_origin(order, x);
  Real size = magnitude_up_to(x, k_underflow);
  Scaled e = exp_scaled(negate(size));
  Real raised = scale_normal(e.value, e.exponent + K_HELD_EXPONENT);
  return mul(mul(k_far(order, inverse_root(size)), raised), power_of_two(-K_HELD_EXPONENT));
}

NM_INLINE Real scaled_modified_second_kind(int order, Real x) {
  if (x < k_far_start) {
    // x itself would pass the end of the exponential's polynomial.
    Real half_growth = exp_near_zero(mul(x, (Real)0.5));
    return mul(k_near_origin(order, x), mul(half_growth, half_growth));
  }
  return k_far(order, inverse_root_to_infinity(x));
}
