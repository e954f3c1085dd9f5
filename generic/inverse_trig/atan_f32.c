// atan and atan2 in float: a polynomial on [0, 1], and atan t = pi/2 - atan(1/t) above it.
#include <core/quotient.h>
#include <inverse_trig/angle.h>
#include <inverse_trig/slope.h>
#include <nm.h>

NM_INLINE float atan_of_slope(float t) {
  static NM_BANKED const float atan_tail_f32[] = {-0x1.5554dcp-2f, 0x1.9978eep-3f,  -0x1.230abp-3f,
                                                  0x1.b4dfdcp-4f,  -0x1.3553f4p-4f, 0x1.61f756p-5f,
                                                  -0x1.0c23fep-6f, 0x1.7ec1c4p-9f};
  float square = mul(t, t);
  return fma(mul(t, square), POLYNOMIAL(square, atan_tail_f32), t);
}

NM_PUBLIC float nm_atan_f32(float x) {
  float size = absolute(x);
  bool steep = size > 1.0f;
  float angle = atan_of_slope(steep ? approx_recip(size) : size);
  float complement = add_eighths(2, -angle);
  return flip_sign(steep ? complement : angle, bits_of(x));
}

NM_PUBLIC float nm_atan2_f32(float y, float x) {
  // Selects, not minimum and maximum, so that a NaN gets through. The slope has the sign of x.
  float height = absolute(y);
  bool steep = height > absolute(x);
  SlopeF32 slope = {steep ? x : height, steep ? height : x};
  if (rarely(is_extreme(slope)))
    slope = rescale(slope.rise, slope.run);
  float angle = atan_of_slope(close_quotient(slope.rise, slope.run));
  float from_vertical = add_eighths(2, -angle);
  float from_behind = add_eighths(4, angle);
  angle = sign_bit(x) ? from_behind : angle;
  return flip_sign(steep ? from_vertical : angle, bits_of(y));
}
