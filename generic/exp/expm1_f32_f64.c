// expm1, by the method of expm1.h. The bound is 1.4 ULP in float and 1.5 in double, for all x.
#include <exp/expm1.h>
#include <nm.h>

// From here on the 1 does not count, so the result is twice that of k - 1. That serves the last
// binade, where 2^k itself overflows.
static const float expm1_is_exp = 64;

NM_INLINE Real expm1_up_to_overflow(Real x) {
  Scaled parts = expm1_parts(x);
  bool is_large = x > expm1_is_exp;
  Real result = join_expm1((Scaled){parts.value, parts.exponent - is_large});
  Real doubled = add(result, result);
  return is_large ? doubled : result;
}

// The result is -1 from -17.4 down, and infinite from 88.8 up. These clamps keep a NaN.
NM_INLINE float clamped(float x) { return negate(at_least(negate(at_least(x, -20.0f)), -89.0f)); }

NM_RARE Real expm1_near_overflow(Real x) { return expm1_up_to_overflow(x); }

// In double those ends are -37.5 and 709.8, and the polynomial is long enough to be worth skipping.
NM_INLINE double expm1_by_region(double x) {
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

NM_PUBLIC Real TYPED(nm_expm1)(Real x) {
  return BY_PRECISION(expm1_up_to_overflow(clamped(x)), expm1_by_region(x));
}
