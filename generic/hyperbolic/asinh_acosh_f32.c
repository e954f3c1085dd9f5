// asinh and acosh in float. The argument is the sinh or the cosh of the result y, a square root
// gives the other, and their sum is e^y. With 2^k the power of two below e^y,
//
//   y = k ln 2 + asinh z,   z = sinh(y - k ln 2) = 2^-k sinh y - e^-y sinh(k ln 2).
//
// z is at most sinh(ln 2) = 3/4, and its asinh is an odd polynomial. For k = 0, z is sinh y itself,
// so small results need no path of their own. Bounds, for all x: asinh 2.8 ULP, acosh 2.6.
#include <hyperbolic/odd.h>
#include <nm.h>

// Squares overflow from 2^64. Long before that, both functions are ln(2 x) to the last place.
static const float huge = 0x1p63f;

NM_INLINE float angle_of(float sinh_y, float cosh_y) {
  static NM_BANKED const float asinh_terms[] = {-0x1.5554e2p-3f, 0x1.331278p-4f,  -0x1.6a918cp-5f,
                                                0x1.cd108ap-6f,  -0x1.f62d7ep-7f, 0x1.323fbap-8f};
  float exponential = add(sinh_y, cosh_y);
  // k in the exponent field. An approximate root of 1 may be a little under 1, and must give k = 0.
  uint32_t scaled_k = (bits_of(exponential) - bits_of(1 - 0x1p-17f)) & 0xff800000;
  float up = as_f32(bits_of(0.5f) + scaled_k), down = as_f32(bits_of(1.0f) - scaled_k);
  float minus_sinh_k = fma(down, 0.5f, negate(up)); // 2^(-k-1) - 2^(k-1)
  float z = fma(minus_sinh_k, approx_recip(exponential), mul(sinh_y, down));
  return fma((float)(int32_t)scaled_k, LN_2_F32 * 0x1p-23f, ODD_SERIES(z, asinh_terms));
}

// ln(2 x) for a huge x, or infinity. The approximation's error is in proportion to its result, so
// it gets x / 2^94, which is nearer to 1.
NM_INLINE float log_of_twice(float x) {
  static const float log_of_scale = 0x1.07655cp6f;
  return fma(approx_log2(mul(x, 0x1p-94f)), LN_2_F32, log_of_scale);
}

NM_PUBLIC float nm_asinh_f32(float x) {
  float a = absolute(x);
  float y = angle_of(a, approx_sqrt(fma(a, a, 1.0f)));
  return flip_sign(rarely(a >= huge) ? log_of_twice(a) : y, bits_of(x));
}

// The root's whole error would reach a small result, so it gets a Newton step. The slope
// 1 / (2 root) may be rough: negating the bits gives it within 7%, and finite at zero.
NM_INLINE float corrected_sqrt(float x) {
  float root = approx_sqrt(x);
  return fma(fma(negate(root), root, x), as_f32(0x7e700000 - bits_of(root)), root);
}

// Under 1 the root is NaN.
NM_PUBLIC float nm_acosh_f32(float x) {
  float y = angle_of(corrected_sqrt(fma(x, absolute(x), -1.0f)), x);
  return rarely(x >= huge) ? log_of_twice(x) : y;
}
