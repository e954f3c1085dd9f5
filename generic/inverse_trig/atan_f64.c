// atan and atan2 in double. The point is turned by a multiple of pi/4, which leaves a slope of at
// most 1/2 for one division and one polynomial. A turn by pi/4 takes (x, y) to (x + y, y - x); it
// is used for slopes from 1/2 to 2, where that difference is exact.
#include <core/quotient.h>
#include <inverse_trig/angle.h>
#include <inverse_trig/slope.h>
#include <nm.h>

NM_INLINE double atan_of_quotient(double rise, double run) {
  static NM_BANKED const double atan_tail_f64[] = {
      -0x1.5555555555516p-2, 0x1.9999999991141p-3, -0x1.249249215ddc4p-3, 0x1.c71c7090e622cp-4,
      -0x1.745cf4caf0ebep-4, 0x1.3b113dbccf987p-4, -0x1.10f31eefa12e4p-4, 0x1.dfe97559e8644p-5,
      -0x1.a3985a2e64e58p-5, 0x1.56f5a24da2baep-5, -0x1.c17f5786ef7fcp-6, 0x1.4b835872b200bp-7};
  double t = close_quotient(rise, run);
  double square = mul(t, t);
  return fma(mul(t, square), POLYNOMIAL(square, atan_tail_f64), t);
}

NM_INLINE double one_if(bool condition) { return from_words(condition ? high_word(1.0) : 0, 0); }

NM_PUBLIC double nm_atan_f64(double x) {
  static NM_BANKED const double quarter_pi_f64 = 0x1.921fb54442d18p-1;
  // From 2^100 the result is constant. Infinity would turn into NaN.
  double capped =
      from_words(absolute(x) > 0x1p100 ? high_word(0x1p100) : high_word(x), low_word(x));
  bool past_two = reaches(capped, 2.0);
  // The turn's cosine and sine, scaled so that the sine also counts the eighths.
  double cosine = one_if(!past_two);
  double sine = from_words(past_two ? high_word(2.0) : high_word(one_if(reaches(capped, 0.5))), 0);
  double size = absolute(capped);
  double angle = atan_of_quotient(fma(size, cosine, -sine), fma(size, sine, cosine));
  return flip_sign(fma(sine, banked(&quarter_pi_f64), angle), high_word(x));
}

NM_PUBLIC double nm_atan2_f64(double y, double x) {
  bool steep = absolute(y) > absolute(x);
  SlopeF64 slope = {absolute(steep ? x : y), absolute(steep ? y : x)};
  if (rarely(is_extreme(slope)))
    slope = rescale(slope.rise, slope.run);
  bool past_half = high_word(slope.rise) + (1 << 20) > high_word(slope.run);
  double sine = one_if(past_half);
  double angle =
      atan_of_quotient(fma(-sine, slope.run, slope.rise), fma(sine, slope.rise, slope.run));

  int eighths = steep ? 2 - past_half : past_half;
  eighths = sign_bit(x) ? 4 - eighths : eighths;
  angle = flip_sign(angle, steep ? ~high_word(x) : high_word(x));
  return flip_sign(add_eighths(eighths, angle), high_word(y));
}
