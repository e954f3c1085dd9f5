// The slope of atan2, and its repair where the quick division would fail.
#pragma once

#include <target.h>

// The rise is no larger than the run in magnitude. In double both are positive.
typedef struct {
  float rise, run;
} SlopeF32;

typedef struct {
  double rise, run;
} SlopeF64;

NM_INLINE bool is_extreme(SlopeF32 slope) {
  return absolute(slope.rise) < 0x1p-100f || absolute(slope.run) > 0x1p125f;
}
NM_INLINE bool is_extreme(SlopeF64 slope) {
  bool tiny = high_word(slope.rise) < high_word(0x1p-900);
  bool huge = high_word(slope.run) >= high_word(0x1p1000);
  return tiny || huge;
}

// The same slope with a run of moderate size. 0/0 counts as 0 and inf/inf as 1; a NaN stays. A rise
// loses bits only where the quotient rounds to zero.
NM_RARE SlopeF32 rescale(float rise, float run) {
  if (is_infinite(run))
    return (SlopeF32){is_infinite(rise) ? copy_sign(1.0f, rise) : mul(rise, 0.0f),
                      copy_sign(1.0f, run)};
  float scale = absolute(run) >= 0x1p60f ? 0x1p-32f : 0x1p64f;
  return (SlopeF32){mul(rise, scale), run == 0.0f ? 1.0f : mul(run, scale)};
}
NM_RARE SlopeF64 rescale(double rise, double run) {
  if (is_infinite(run))
    return (SlopeF64){is_infinite(rise) ? 1.0 : mul(rise, 0.0), 1.0};
  double scale = run >= 0x1p500 ? 0x1p-100 : 0x1p200;
  return (SlopeF64){mul(rise, scale), run == 0.0 ? 1.0 : mul(run, scale)};
}
