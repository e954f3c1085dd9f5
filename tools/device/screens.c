// Screens for functions whose result depends on the format, so that their double form is no
// reference. They take and give doubles, and `turn` is the format under test.
#include "common/format.h"
#include "device/evaluator.h"

EVALUATOR(screen_isnormal) {
  FOR_EACH_INDEX (i, count) {
    double size = __builtin_fabs(INPUT(double, 0));
    OUTPUT(int, 0, size >= two_to(1 - max_exponent(turn)) && size < __builtin_inf());
  }
}

EVALUATOR(screen_divide) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(double, 0, INPUT(double, 0) / INPUT(double, 1));
}

EVALUATOR(screen_fract) {
  FOR_EACH_INDEX (i, count) {
    double x = INPUT(double, 0), whole = __builtin_floor(x);
    double part = x == 0 || __builtin_isinf(x) ? __builtin_copysign(0, x) : x - whole;
    double below_one = 1 - two_to(-1 - fraction_width(turn));
    OUTPUT(double, 0, part > below_one ? below_one : part);
    OUTPUT(double, 1, whole);
  }
}

// The gap from a magnitude to the next larger one in a format narrower than double.
static double gap_above(Format format, double size) {
  int exponent = (int)(bits_from_double(size) >> 52) - 1023, least = 1 - max_exponent(format);
  return two_to((exponent < least ? least : exponent) - fraction_width(format));
}

static double next_toward(Format format, double x, double y) {
  if (__builtin_isunordered(x, y) || x == y)
    return __builtin_isnan(x) ? x : y;
  if (x == 0)
    return __builtin_copysign(gap_above(format, 0), y);
  double size = __builtin_fmin(__builtin_fabs(x), two_to(max_exponent(format) + 1));
  bool grows = (x < y) == (x > 0);
  return __builtin_copysign(
      grows ? size + gap_above(format, size) : size - gap_above(format, size * (1 - 0x1p-40)), x);
}

EVALUATOR(screen_nextafter) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(double, 0, next_toward(turn, INPUT(double, 0), INPUT(double, 1)));
}
