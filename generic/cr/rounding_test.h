// The test that every cr_ function's quick path ends with.
#pragma once

#include <core/bits.h>

// Whether an estimate with a relative error below 2^-38, which is at most 2^15 of its last places,
// may round to another normal float than the exact value does.
NM_INLINE bool may_round_wrongly(double estimate) {
  // The 29 bits that rounding drops, moved to the top of a word so that the sum wraps.
  uint32_t dropped = low_word(estimate) << 3, midpoint = 1u << 31, margin = 1u << (15 + 3);
  return dropped - (midpoint - margin) <= 2 * margin;
}

// The same for a path that has rounded a bound on either side of the exact value.
NM_INLINE bool bounds_differ(float above, float below) { return bits_of(above) != bits_of(below); }
