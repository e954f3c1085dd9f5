// gelu = x normcdf(x). In the negative tail, x multiplies the Gaussian's tail before its power of
// two does, so the product keeps its accuracy where normcdf alone would be subnormal.
#include <activation/halving.h>
#include <erf/tail.h>
#include <nm.h>

NM_PUBLIC float nm_gelu_f32(float x) {
  ScaledFloat tail = normal_tail(x);
  float scale = mul(magnitude_up_to(x, NORMAL_TAIL_LIMIT_F32), power_of_two_f32(tail.exponent));
  return fma(-scale, tail.value, sign_bit(x) ? -0.0f : x);
}

NM_PUBLIC double nm_gelu_f64(double x) {
  if (rarely(is_halved(x)))
    return just_above_half(x);
  ScaledDouble tail = normal_tail(x);
  double scale = mul(magnitude_up_to(x, NORMAL_TAIL_LIMIT_F64), power_of_two_f64(tail.exponent));
  return fma(-scale, tail.value, sign_bit(x) ? -0.0 : x);
}
