// sinpi, cospi and sincospi, without a branch: half_turns.h has the method. sinpi works on |x|, so
// that its zeros take the sign of x; those of cospi are all +0.
#include <nm.h>
#include <trig/half_turns.h>
#include <trig/quadrant.h>

NM_PUBLIC float nm_sinpi_f32(float x) {
  float size = absolute(x);
  // From 2^23 the sum's last bit is not the parity, but the remainder is zero.
  float r = negate_if_odd(sub(size, round_even(size)), bits_of(add(size, 0x1p23f)));
  return flip_sign(sinpi_reduced(r), bits_of(x));
}

NM_PUBLIC double nm_sinpi_f64(double x) {
  return flip_sign(sinpi_reduced(less_whole_turns(absolute(x))), high_word(x));
}

NM_PUBLIC float nm_cospi_f32(float x) {
  return sinpi_reduced(sub(0.5f, absolute(less_whole_turns(absolute(x)))));
}

NM_PUBLIC double nm_cospi_f64(double x) {
  return sinpi_reduced(sub(0.5, absolute(less_whole_turns(absolute(x)))));
}

// In float two short polynomials, on the distance to the nearest axis, cost less than two
// parabolas.
NM_PUBLIC float nm_sincospi_f32(float x, float *cosine) {
  static const float axis_sin_tail[] = {0x1.305a22p-23f, -0x1.4abbbap2f, 0x1.465ee4p1f,
                                        -0x1.2da064p-1f};
  static const float axis_cos[] = {0x1p0f, -0x1.3bd3ccp2f, 0x1.03c1b8p2f, -0x1.55b7cep0f,
                                   0x1.d684aap-3f};
  float angle = less_whole_turns(absolute(x));
  float to_half = sub(0.5f, absolute(angle));
  float to_one = sub(1.0f, absolute(angle));
  float r = minimum(minimum(absolute(angle), to_one), absolute(to_half));
  float square = mul(r, r);
  float small = fma(r, pi_words_f32[0], mul(r, POLYNOMIAL(square, axis_sin_tail)));
  float large = POLYNOMIAL(square, axis_cos);

  bool steep = absolute(to_half) < 0.25f;
  // Has the sign of sinpi |x|, which is +0 at both ends.
  float side = fma(angle, to_one, 0.0f);
  *cosine = flip_sign(steep ? small : large, bits_of(to_half));
  return flip_sign(steep ? large : small, bits_of(side) ^ bits_of(x));
}

NM_PUBLIC double nm_sincospi_f64(double x, double *cosine) {
  *cosine = nm_cospi_f64(x);
  return nm_sinpi_f64(x);
}
