// expm1 in double, by the method of expm1.h. The bound is 1.5 ULP, for all x.
#include <exp/expm1.h>
#include <nm.h>

NM_RARE double expm1_near_overflow(double x) { return expm1_up_to_overflow(x); }

// The result is -1 from -37.5 down, and infinite from 709.8 up. Those tails skip the polynomial.
NM_PUBLIC double nm_expm1_f64(double x) {
  const float low = -40, high = 709, middle = (low + high) / 2;
  if (rarely(!(absolute(sub(rough(x), (Rough)middle)) < high - middle))) {
    if (rarely(high_word(x) - high_word(708.0) < high_word(710.0) - high_word(708.0)))
      return expm1_near_overflow(x);
    // The product overflows, and passes a NaN on.
    double overflowed = mul(x, 0x1p1023);
    return x < 0 ? -1.0 : overflowed;
  }
  return join_expm1(expm1_parts(x));
}
