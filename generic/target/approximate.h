// The approximations in software, for targets with no instructions for them.
#pragma once

#include <core/polynomial.h>

NM_INLINE float flush_subnormal(float x) { return is_tiny(x) ? copy_sign(0.0f, x) : x; }

NM_INLINE float approx_recip(float x) { return divide(1.0f, flush_subnormal(x)); }
NM_INLINE double approx_recip(double x) { return divide(1.0, x); }
NM_INLINE float approx_sqrt(float x) { return square_root(flush_subnormal(x)); }
NM_INLINE float approx_rsqrt(float x) { return divide(1.0f, approx_sqrt(x)); }
NM_INLINE double approx_rsqrt(double x) { return divide(1.0, square_root(x)); }

NM_INLINE float approx_exp2(float x) {
  static const float exp2_tail[] = {0x1.62e43p-1f, 0x1.ebfbd8p-3f,  0x1.c6af76p-5f,
                                    0x1.3b30ap-7f, 0x1.5f0b82p-10f, 0x1.3fa206p-13f};
  if (rarely(is_nan(x)))
    return add(x, x);
  if (rarely(x < -126.0f || x >= 128.0f))
    return x < 0.0f ? 0.0f : INFINITY_F32;
  float n = round_even(x);
  float r = sub(x, n);
  float power = fma(POLYNOMIAL(r, exp2_tail), r, 1.0f);
  return as_f32(bits_of(power) + ((uint32_t)(int)n << 23));
}

NM_INLINE float approx_log2(float x) {
  static const float log2_over_argument[] = {
      0x1.715476p0f,   -0x1.715476p-1f, 0x1.ec719ep-2f,  -0x1.7155c2p-2f, 0x1.274516p-2f,
      -0x1.eb8cdep-3f, 0x1.ac88f8p-3f,  -0x1.883652p-3f, 0x1.383a12p-3f,  -0x1.0ab242p-4f};
  if (rarely(is_tiny(x)))
    return -INFINITY_F32;
  if (rarely(bits_of(x) >= bits_of(INFINITY_F32)))
    return sign_bit(x) ? NAN_F32 : add(x, x);
  // x = 2^n m, with m in [3/4, 3/2).
  int n = (int32_t)(bits_of(x) - bits_of(0.75f)) >> 23;
  float r = sub(as_f32(bits_of(x) - ((uint32_t)n << 23)), 1.0f);
  return fma(POLYNOMIAL(r, log2_over_argument), r, (float)n);
}
