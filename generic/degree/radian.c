// radian(degrees, minutes, seconds). The parts may cancel, so they are summed with their rounding
// errors. The unit is 2^13 seconds: nothing overflows in it, and what underflows is far below the
// result's last place. A zero result takes its sign from the plain sum, in which nothing
// underflows.
#include <nm.h>
#include <trig/exact_angle.h>

NM_PUBLIC float nm_radian_f32(float degrees, float minutes, float seconds) {
  static const float scaled_second_f32[] = {0x1.455a5ap-5f, 0x1.2ff8fap-29f};
  Float2 of_degrees = two_product(degrees, 3600 * 0x1p-13f);
  Float2 of_minutes = two_product(minutes, 60 * 0x1p-13f);
  Float2 partial = two_sum(of_degrees.hi, of_minutes.hi);
  Float2 leading = two_sum(partial.hi, mul(seconds, 0x1p-13f));
  Float2 product_errors = two_sum(of_degrees.lo, of_minutes.lo);
  Float2 errors = two_sum(product_errors.hi, partial.lo);
  float sum = add(add(leading.hi, errors.hi), add(leading.lo, add(product_errors.lo, errors.lo)));
  float angle = is_finite(leading.hi) ? times_words(sum, scaled_second_f32) : leading.hi;
  float plain_sum = fma(fma(degrees, 60.0f, minutes), 60.0f, seconds);
  return angle == 0.0f ? copy_sign(angle, plain_sum) : angle;
}

NM_PUBLIC double nm_radian_f64(double degrees, double minutes, double seconds) {
  static NM_BANKED const double scaled_second_f64[] = {0x1.455a5b2ff8f9dp-5, 0x1.c2b0fa39df2fdp-61};
  Double2 of_degrees = two_product(degrees, 3600 * 0x1p-13);
  Double2 of_minutes = two_product(minutes, 60 * 0x1p-13);
  Double2 partial = two_sum(of_degrees.hi, of_minutes.hi);
  Double2 leading = two_sum(partial.hi, mul(seconds, 0x1p-13));
  Double2 product_errors = two_sum(of_degrees.lo, of_minutes.lo);
  Double2 errors = two_sum(product_errors.hi, partial.lo);
  double sum = add(add(leading.hi, errors.hi), add(leading.lo, add(product_errors.lo, errors.lo)));
  double angle = is_finite(leading.hi) ? times_words(sum, scaled_second_f64) : leading.hi;
  double plain_sum = fma(fma(degrees, 60.0, minutes), 60.0, seconds);
  return angle == 0.0 ? copy_sign(angle, plain_sum) : angle;
}
