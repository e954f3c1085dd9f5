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

NM_PUBLIC float nm_sincospi_f32(float x, float *cosine) {
  *cosine = nm_cospi_f32(x);
  return nm_sinpi_f32(x);
}

NM_PUBLIC double nm_sincospi_f64(double x, double *cosine) {
  *cosine = nm_cospi_f64(x);
  return nm_sinpi_f64(x);
}
