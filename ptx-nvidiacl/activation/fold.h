// The generic `folded`, in one instruction from sm_80. Before that at_least is a comparison, which
// fast math could turn into a maximum that flushes.
#pragma once

#include <core/range.h>
#include <target/instructions.h>

NM_INLINE float folded(float x, float limit) {
  if (SM_AT_LEAST(80))
    return at_least(negate(absolute(x)), -limit);
  return negate(magnitude_up_to(x, limit));
}
