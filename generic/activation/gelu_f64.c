// gelu x = x normcdf(x) = max(x, 0) - |x| normcdf(-|x|), in double, within 6 ULP.
//
// The Gaussian's tail comes as a value and a power of two. |x| multiplies the power first, so the
// product rounds once, and keeps its accuracy where normcdf alone would be subnormal.
#include <activation/halving.h>
#include <erf/tail.h>
#include <nm.h>

NM_PUBLIC double nm_gelu_f64(double x) {
  if (rarely(is_halved(x)))
    return just_above_half(x);
  Scaled tail = normal_tail(x);
  double scale = mul(magnitude_up_to(x, NORMAL_TAIL_LIMIT), power_of_two(tail.exponent));
  // Adding -0 leaves a product that has underflowed negative.
  return fma(negate(scale), tail.value, sign_bit(x) ? -0.0 : x);
}
