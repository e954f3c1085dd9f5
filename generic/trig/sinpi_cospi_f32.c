// sinpi, cospi and sincospi in float, without a branch. They work on |x| and apply the sign last,
// so that a zero sine has the sign of x. Bound: 1.2 ULP, for every finite argument.
#include <core/range.h>
#include <nm.h>
#include <trig/half_turns.h>

NM_PUBLIC float nm_sinpi_f32(float x) { return sinpi_of(x); }

NM_PUBLIC float nm_cospi_f32(float x) { return cospi_of(x); }

// Two short polynomials in r, the distance to the nearest axis, cost less than two parabolas. For r
// up to 1/4, sin(pi r) = r (pi's first word + axis_sin_tail(r^2)) and cos(pi r) = axis_cos(r^2).
NM_PUBLIC float nm_sincospi_f32(float x, float *cosine) {
  static const float axis_sin_tail[] = {0x1.305a22p-23f, -0x1.4abbbap2f, 0x1.465ee4p1f,
                                        -0x1.2da064p-1f};
  static const float axis_cos[] = {0x1p0f, -0x1.3bd3ccp2f, 0x1.03c1b8p2f, -0x1.55b7cep0f,
                                   0x1.d684aap-3f};
  float angle = less_whole_turns(absolute(x));
  // The axes are at 0, 1/2 and 1. The least of the three distances is exact.
  float to_half = sub(0.5f, absolute(angle));
  float to_one = sub(1.0f, absolute(angle));
  float r = minimum(minimum(absolute(angle), to_one), absolute(to_half));
  float square = mul(r, r);
  float correction = mul(r, POLYNOMIAL(square, axis_sin_tail));
  float small = fma(r, pi_words_f32[0], correction);
  // The correction of a tiny r is 2^-22.7 r, and only flush-to-zero makes that of a normal one
  // zero. Without it, pi's first word errs by up to 0.8 ULP, but the nearest float by under 0.5.
  if (ARITHMETIC_MAY_FLUSH && rarely(is_between(r, 0x1p-126f, 0x1p-100f)) && correction == 0.0f)
    small = mul(r, pi_f32);
  float large = POLYNOMIAL(square, axis_cos);

  // Beside the vertical axis, sine and cosine change places.
  bool steep = absolute(to_half) < 0.25f;
  // Has the sign of sinpi |x|, which is +0 at both ends.
  float side = fma(angle, to_one, 0.0f);
  *cosine = flip_sign(steep ? small : large, bits_of(to_half));
  return flip_sign(steep ? large : small, bits_of(side) ^ bits_of(x));
}
