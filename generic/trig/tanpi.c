// tanpi: an exact reduction, then the tangent in radians. It works on |x|, so that its zeros and
// poles are odd in x, as OpenCL asks.
#include <nm.h>
#include <trig/exact_angle.h>
#include <trig/half_turns.h>

NM_PUBLIC float nm_tanpi_f32(float x) {
  ExactAngleF32 angle = reduce_exactly(less_whole_turns(absolute(x)), 0.5f, 2.0f, pi_words_f32);
  return flip_sign(tan_of(angle), bits_of(x));
}

NM_PUBLIC double nm_tanpi_f64(double x) {
  ExactAngleF64 angle = reduce_exactly(less_whole_turns(absolute(x)), 0.5, 2.0, pi_words_f64);
  return flip_sign(tan_of(angle), high_word(x));
}
