// cosh in float. The approximate reciprocal is good enough for the smaller exponential, and a
// quarter of the larger one is finite whenever the result is.
#include <hyperbolic/balanced.h>
#include <nm.h>

NM_PUBLIC float nm_cosh_f32(float x) {
  ScaledFloat e = exp_scaled(bounded_size(x));
  float quarter = mul(e.value, power_of_two_f32(e.exponent - 2));
  return fma(approx_recip(quarter), 0.125f, add(quarter, quarter));
}
