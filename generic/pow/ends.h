// The step of a power that a target may do better.
#pragma once

#include <pow/portable_ends.h>

NM_INLINE Real power_at_ends(Real x, Real y, Real half_log, Scaled power) {
  return portable_power_at_ends(x, y, half_log, power);
}
