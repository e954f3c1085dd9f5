// tan in double: reduce.h takes off a multiple of pi/2, and tan.h does the rest. Bound: 2.1 ULP,
// for every finite argument.
#include <nm.h>
#include <trig/tan.h>

NM_PUBLIC double nm_tan_f64(double x) {
  // reduce_moderate rounds a small remainder twice, and a reciprocal can double that error in ULPs.
  double shifted = shifted_quadrants(x);
  Real2 rest = subtract_quadrants_closely(x, sub(shifted, INTEGER_SHIFT));
  ReducedAngle angle = {.hi = add(rest.hi, rest.lo), .quadrant = bits_of(shifted)};
  if (rarely(needs_reduce_huge(x)))
    angle = reduce_huge(x);
  return tan_of(angle.hi, angle.quadrant);
}
