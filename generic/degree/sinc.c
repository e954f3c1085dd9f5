// sinc x = sin(pi x) / (pi x). Near zero two terms of the series keep it from rounding above 1.
// Where the divisor is capped every x is an integer, and the result is +0.
#include <nm.h>
#include <trig/exact_angle.h>

NM_PUBLIC float nm_sinc_f32(float x) {
  static const float sinc_curvature_f32 = -0x1.a51a66p0f;
  float size = absolute(x);
  float ratio =
      close_quotient(nm_sinpi_f32(size), times_words(minimum(size, 0x1p24f), pi_words_f32));
  return size < 0x1p-8f ? fma(mul(x, x), sinc_curvature_f32, 1.0f) : ratio;
}

NM_PUBLIC double nm_sinc_f64(double x) {
  static const double sinc_curvature_f64 = -0x1.a51a6625307d3p0;
  double size = absolute(x);
  double ratio =
      close_quotient(nm_sinpi_f64(size), times_words(minimum(size, 0x1p53), pi_words_f64));
  return size < 0x1p-16 ? fma(mul(x, x), sinc_curvature_f64, 1.0) : ratio;
}
