// atan and atan2 in float. Bound: 2 ULP, for all arguments.
//
// One polynomial gives atan t = t + t^3 tail(t^2) for |t| <= 1. A steeper angle is measured from
// the vertical: atan t = pi/2 - atan(1 / t). Both work on the upper half plane, and apply the sign
// last.
#include <core/quotient.h>
#include <inverse_trig/angle.h>
#include <nm.h>

// atan t - t + base
NM_INLINE float atan_of_slope(float t, float base) {
  static NM_BANKED const float atan_tail_f32[] = {
      -0x1.55553ep-2f, 0x1.9991d8p-3f, -0x1.24205cp-3f, 0x1.c08d2ap-4f,  -0x1.581174p-4f,
      0x1.da567cp-5f,  -0x1.fdefcp-6f, 0x1.64b3a2p-7f,  -0x1.d47344p-10f};
  float square = mul(t, t);
  return fma(mul(t, square), POLYNOMIAL(square, atan_tail_f32), base);
}

NM_PUBLIC float nm_atan_f32(float x) {
  // Their product is pi/2 - 3/4, as in angle.h.
  static const int complement_count = 9;
  static NM_BANKED const float complement_step = 0x1.758db4p-4f;
  float size = absolute(x);
  bool steep = size > 1.0f;
  float t = steep ? approx_recip(size) : size;
  // A steep result is rounded twice. Taking 3/4 off the angle makes the first rounding small.
  float angle = atan_of_slope(t, steep ? sub(t, 0.75f) : t);
  float complement = fma((float)complement_count, banked(&complement_step), negate(angle));
  return flip_sign(steep ? complement : angle, bits_of(x));
}

// The rise is no larger than the run in magnitude.
typedef struct {
  float rise, run;
} Slope;

// Whether close_quotient could fail. Its residual, about 2^-24 of the rise, must not underflow, nor
// must the reciprocal of the run. Zeros and infinities are extreme too.
NM_INLINE bool is_extreme(Slope slope) {
  return absolute(slope.rise) < 0x1p-100f || absolute(slope.run) > 0x1p125f;
}

// The same slope with a run between 2^-85 and 2^124. 0/0 counts as 0 and inf/inf as 1; a NaN stays.
// Scaling down costs bits only to a rise under 2^-94, whose quotient, under 2^-154, rounds to zero.
NM_INLINE Slope rescale(float rise, float run) {
  if (is_infinite(run))
    return (Slope){is_infinite(rise) ? copy_sign(1.0f, rise) : mul(rise, 0.0f),
                   copy_sign(1.0f, run)};
  // Under flush-to-zero both may be subnormals, in either order.
  if (run == 0.0f)
    return (Slope){mul(rise, 0.0f), 1.0f};
  float scale = absolute(run) >= 0x1p60f ? 0x1p-32f : 0x1p64f;
  return (Slope){mul(rise, scale), mul(run, scale)};
}

NM_PUBLIC float nm_atan2_f32(float y, float x) {
  // Selects, not minimum and maximum, so that a NaN gets through. The slope has the sign of x.
  float height = absolute(y);
  bool steep = height > absolute(x);
  Slope slope = {steep ? x : height, steep ? height : x};
  if (rarely(is_extreme(slope)))
    slope = rescale(slope.rise, slope.run);
  float t = close_quotient(slope.rise, slope.run);
  float angle = atan_of_slope(t, t);
  float from_vertical = add_eighths(2, negate(angle));
  float from_behind = add_eighths(4, angle);
  angle = sign_bit(x) ? from_behind : angle;
  return flip_sign(steep ? from_vertical : angle, bits_of(y));
}
