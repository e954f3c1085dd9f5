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

// The same from 1/2 to the largest number, and 0 at infinity. The factor keeps a double moderate.
NM_INLINE float inverse_root_to_infinity(float x) { return approx_rsqrt(x); }
NM_INLINE double inverse_root_to_infinity(double x) {
  double root = mul(moderate_rsqrt(mul(x, 0x1p-256)), 0x1p-128);
  return is_infinite(x) ? 0 : root;
}
