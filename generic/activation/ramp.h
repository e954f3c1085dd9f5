// silu, both GELUs and softplus are max(x, 0) plus a function of -|x|, which soon underflows.
#pragma once

#include <activation/fold.h>
#include <nm.h>

// x, or -0 if x is negative: adding -0 leaves a tail that has underflowed with its own sign. As an
// unsigned integer every negative number is at least -0. A NaN must come through the tail.
NM_INLINE float ramp(float x) {
  return as_f32(__builtin_elementwise_min(bits_of(x), bits_of(-0.0f)));
}

// softplus x, from e = e^-|x|. The polynomial is ln(1 + e) / e, for e up to 1.
NM_INLINE float ramp_plus_log1p(float x, float e) {
  static NM_BANKED const float log1p_long_terms[] = {
      0x1p0f,          -0x1.ffffd2p-2f, 0x1.554ddap-2f,  -0x1.ff2556p-3f, 0x1.935568p-3f,
      -0x1.3a6736p-3f, 0x1.b53c48p-4f,  -0x1.d7efa8p-5f, 0x1.4a9226p-6f,  -0x1.b22adep-9f};
  return fma(POLYNOMIAL(e, log1p_long_terms), e, ramp(x));
}
