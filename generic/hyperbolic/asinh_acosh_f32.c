// asinh and acosh in float. Either gives both s = sinh y and e^y = s + cosh y. With 2^k the power
// of two below e^y, sinh(y - k ln 2) = s 2^-k - sinh(k ln 2) e^-y, which is at most 3/4 and goes
// into a polynomial. For k = 0 it is s itself, so small results need no path of their own.
#include <hyperbolic/odd.h>
#include <nm.h>

// Squares overflow not far above it.
static const float huge = 0x1p60f;

NM_INLINE float angle_of(float sinh_y, float cosh_y) {
  static NM_BANKED const float asinh_terms[] = {-0x1.5554e2p-3f, 0x1.331278p-4f,  -0x1.6a918cp-5f,
                                                0x1.cd108ap-6f,  -0x1.f62d7ep-7f, 0x1.323fbap-8f};
  float exponential = add(sinh_y, cosh_y);
  // The offset is a little under 1, as an approximate root of 1 may be.
  uint32_t scaled_k = (bits_of(exponential) - bits_of(0x1.ffffp-1f)) & 0xff800000;
  float up = as_f32(bits_of(0.5f) + scaled_k), down = as_f32(bits_of(1.0f) - scaled_k);
  float z = fma(fma(down, 0.5f, -up), approx_recip(exponential), mul(sinh_y, down));
  return fma((float)(int32_t)scaled_k, LN_2_F32 * 0x1p-23f, ODD_SERIES(z, asinh_terms));
}

// For a huge, negative or NaN argument.
NM_RARE float log_of_twice(float x) { return sign_bit(x) ? NAN_F32 : add(nm_log_f32(x), LN_2_F32); }

NM_PUBLIC float nm_asinh_f32(float x) {
  float a = absolute(x);
  float y = angle_of(a, approx_sqrt(fma(a, a, 1.0f)));
  return flip_sign(rarely(a >= huge) ? log_of_twice(a) : y, bits_of(x));
}

NM_PUBLIC float nm_acosh_f32(float x) {
  float y = angle_of(approx_sqrt(fma(x, x, -1.0f)), x);
  return rarely(bits_of(x) >= bits_of(huge)) ? log_of_twice(x) : y;
}
