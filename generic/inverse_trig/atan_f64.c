// atan and atan2 in double. Bounds, for all arguments: 1.6 ULP for atan and 1.8 for atan2.
//
// The point (x, y) is turned back by a multiple of pi/4, which leaves a slope t of at most 1/2 for
// one division and one polynomial, atan t = t + t^3 tail(t^2). A turn by pi/4 takes the point to
// (x + y, y - x), apart from a scale. It is used for slopes from 1/2 to 2, where that difference is
// exact.
#include <core/double_size.h>
#include <core/quotient.h>
#include <nm.h>

// eighths * pi/4 + atan(rise / run). The low word of pi/4 joins the smallest term. Adding the high
// word is then exact for results under 1/2, where the other errors weigh most.
NM_INLINE double turned_atan(double eighths, double rise, double run) {
  static NM_BANKED const double quarter_pi_words[] = {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55};
  static NM_BANKED const double atan_tail_f64[] = {
      -0x1.5555555555516p-2, 0x1.9999999991141p-3, -0x1.249249215ddc4p-3, 0x1.c71c7090e622cp-4,
      -0x1.745cf4caf0ebep-4, 0x1.3b113dbccf987p-4, -0x1.10f31eefa12e4p-4, 0x1.dfe97559e8644p-5,
      -0x1.a3985a2e64e58p-5, 0x1.56f5a24da2baep-5, -0x1.c17f5786ef7fcp-6, 0x1.4b835872b200bp-7};
  double t = close_quotient(rise, run);
  double square = mul(t, t);
  double rest = fma(mul(t, square), POLYNOMIAL(square, atan_tail_f64),
                    mul(eighths, banked(&quarter_pi_words[1])));
  return fma(eighths, banked(&quarter_pi_words[0]), add(t, rest));
}

NM_INLINE double one_if(bool condition) { return from_words(condition ? high_word(1.0) : 0, 0); }

NM_PUBLIC double nm_atan_f64(double x) {
  // The residual of close_quotient could be flushed here, where atan x rounds to x.
  if (ARITHMETIC_MAY_FLUSH && rarely(absolute(x) < 0x1p-900))
    return x;
  // From 2^100 the result is constant. Infinity would turn into NaN.
  double capped =
      from_words(absolute(x) > 0x1p100 ? high_word(0x1p100) : high_word(x), low_word(x));
  bool past_two = reaches(capped, 2.0);
  // The turn's cosine and sine are (1, 0) under 1/2, (1, 1) under 2, and then (0, 2): scaled so
  // that the sine also counts the eighths.
  double cosine = one_if(!past_two);
  double sine = from_words(past_two ? high_word(2.0) : high_word(one_if(reaches(capped, 0.5))), 0);
  double size = absolute(capped);
  double angle = turned_atan(sine, fma(size, cosine, negate(sine)), fma(size, sine, cosine));
  return flip_sign(angle, high_word(x));
}

// 0 <= rise <= run.
typedef struct {
  double rise, run;
} Slope;

// Whether close_quotient could fail. Its residual, 2^-39 of the rise or less, must not underflow,
// nor must the reciprocal of rise + run. Zeros and infinities are extreme too.
NM_INLINE bool is_extreme(Slope slope) {
  bool tiny = high_word(slope.rise) < high_word(0x1p-900);
  bool huge = high_word(slope.run) >= high_word(0x1p1000);
  return tiny || huge;
}

// The same slope with a run between 2^-874 and 2^924. 0/0 counts as 0 and inf/inf as 1; a NaN
// stays. Scaling down costs bits only to a rise under 2^-922, whose quotient rounds to zero.
NM_INLINE Slope rescale(double rise, double run) {
  if (is_infinite(run))
    return (Slope){is_infinite(rise) ? 1.0 : mul(rise, 0.0), 1.0};
  double scale = run >= 0x1p500 ? 0x1p-100 : 0x1p200;
  return (Slope){mul(rise, scale), run == 0.0 ? 1.0 : mul(run, scale)};
}

NM_PUBLIC double nm_atan2_f64(double y, double x) {
  bool steep = absolute(y) > absolute(x);
  Slope slope = {absolute(steep ? x : y), absolute(steep ? y : x)};
  if (rarely(is_extreme(slope)))
    slope = rescale(slope.rise, slope.run);
  // Whether 2 rise > run, by the high words. The slope may so pass 1/2 by a relative 2^-20, which
  // the fit allows for.
  bool past_half = high_word(slope.rise) + (1 << 20) > high_word(slope.run);
  double sine = one_if(past_half);
  double rise = fma(negate(sine), slope.run, slope.rise), run = fma(sine, slope.rise, slope.run);

  // From the first octant back to the point: a steep angle a is pi/2 - a, and one behind is pi - a.
  int eighths = steep ? 2 - past_half : past_half;
  eighths = sign_bit(x) ? 4 - eighths : eighths;
  rise = flip_sign(rise, steep ? ~high_word(x) : high_word(x));
  return flip_sign(turned_atan(eighths, rise, run), high_word(y));
}
