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
