// The coefficients and the steps that differ between float and double.
#pragma once

#include <nm.h>
#include <root/newton.h>
#include <trig/reduce.h>

#if REAL_BITS == 32
#include <bessel/f32/coefficients.h>
#else
#include <bessel/f64/coefficients.h>
#endif

// 1 / sqrt(x), to about a last place.
NM_INLINE float inverse_root(float x) { return approx_rsqrt(x); }
NM_INLINE double inverse_root(double x) { return moderate_rsqrt(x); }

// 1 / sqrt(w) for w from 1/2 to the largest number. The factor keeps a double moderate.
NM_INLINE Real inverse_root_of_any(Real w) {
  return mul(moderate_rsqrt(mul(w, BY_PRECISION(1.0f, 0x1p-256))), BY_PRECISION(1.0f, 0x1p-128));
}

// inverse_root from 1/2 to infinity, where it is 0.
NM_INLINE Real inverse_root_to_infinity(Real x) {
  if (REAL_BITS == 32)
    return inverse_root(x);
  // Computed first, so that the choice does not become a branch.
  Real root = inverse_root_of_any(x);
  return is_infinite(x) ? 0 : root;
}
