// sin and cos, by the method of sin_cos.h. Bound: 1.7 ULP, and 2.2 for a double past 2^32, whose
// remainder may be rounded twice.
#include <nm.h>
#include <trig/sin_cos.h>

// sin(x + quadrants * pi/2), for a huge x.
NM_RARE Real sin_by_quadrant(Real x, uint32_t quadrants) {
  ReducedAngle angle = reduce_huge(x);
  angle.quadrant += quadrants;
  return sin_cos_of(angle).sin;
}

NM_PUBLIC Real TYPED(nm_sin)(Real x) {
  if (rarely(needs_reduce_huge(x)))
    return sin_by_quadrant(x, 0);
  return sin_of(reduce_for_sin(x));
}

NM_PUBLIC Real TYPED(nm_cos)(Real x) {
  static NM_BANKED const Real shift_less_half = BY_PRECISION(0x1p23f, 0x1p52) - (Real)0.5;
  if (rarely(needs_reduce_huge(x)))
    return sin_by_quadrant(x, 1);
  return sin_of(reduce_for_cos(absolute(x), banked(&shift_less_half)));
}
