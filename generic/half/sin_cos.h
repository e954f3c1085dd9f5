// Sine and cosine of a 16-bit number below 2^16, in float. The argument is reduced by the nearest
// zero of the function, so one odd polynomial serves a whole half turn. Every step is exactly
// specified, and the coefficients are such that every argument of both types rounds correctly.
#pragma once

#include <core/integer_shift.h>
#include <nm.h>

static const float inverse_pi = 0x1.45f306p-2f;

// x - k pi. The first product cancels exactly. Both parts of pi are positive, which keeps -0.
NM_INLINE float less_half_turns(float x, float k) {
  static const float pi_head = 0x1.921fb4p1f;
  static const float pi_tail = 0x1.4442d2p-23f;
  return fma(k, -pi_tail, fma(k, -pi_head, x));
}

// x, negated if the last bit of `shifted` is set. As a sum it is one instruction.
NM_INLINE float negate_if_last_bit(float x, float shifted) {
  return as_f32(bits_of(x) + (bits_of(shifted) << 31));
}

NM_INLINE float narrow_sin(float x) {
  static const float sine_terms[] = {0x1.000002p0f, -0x1.5555d2p-3f, 0x1.111d78p-7f,
                                     -0x1.a19f12p-13f, 0x1.788e4cp-19f};
  float shifted = fma(x, inverse_pi, INTEGER_SHIFT_F32);
  float r = less_half_turns(x, sub(shifted, INTEGER_SHIFT_F32));
  return negate_if_last_bit(mul(r, POLYNOMIAL(mul(r, r), sine_terms)), shifted);
}

NM_INLINE float narrow_cos(float x) {
  static const float cosine_terms[] = {0x1p0f, -0x1.55554ap-3f, 0x1.110ed8p-7f, -0x1.9f704ep-13f,
                                       0x1.5dbd18p-19f};
  // 2^23 + floor(|x| / pi). Below 2^23 the sum would keep a half, hence the maximum.
  const float shift_less_half = 0x1p23f - 0.5f;
  float shifted = maximum(fma(absolute(x), inverse_pi, shift_less_half), 0x1p23f);
  float r = less_half_turns(-absolute(x), sub(shift_less_half, shifted));
  return negate_if_last_bit(mul(r, POLYNOMIAL(mul(r, r), cosine_terms)), shifted);
}
