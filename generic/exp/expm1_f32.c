// expm1 in float, by the method of expm1.h, with no branch. The bound is 1.4 ULP, for all x.
#include <core/range.h>
#include <exp/expm1.h>
#include <nm.h>

// The result is -1 from -17.4 down, and infinite from 88.8 up. These clamps keep a NaN.
NM_PUBLIC float nm_expm1_f32(float x) {
  float above_low = at_least(x, -20.0f);
  return expm1_up_to_overflow(up_to(above_low, 89.0f));
}
