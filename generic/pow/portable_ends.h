// A power whose base is special, or whose result is near an end of the range.
#pragma once

#include <exp/ends.h>

// |x|^y for any x but a subnormal one, from the usual path's `half_log` and `power`. With the true
// logarithm of zero, infinity and NaN, its product with y gives the special values of powr, such as
// NaN for 0^0 and inf^0. The result for 1^inf is left to the caller.
NM_INLINE Real portable_power_at_ends(Real x, Real y, Real half_log, Scaled power) {
  Real size = absolute(x);
  Real true_half_log = is_tiny(x) ? -INFINITY_REAL : is_finite(x) ? half_log : size;
  return finish_exponential(power, mul(true_half_log, y), exp_limit / 2);
}
