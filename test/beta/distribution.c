// The incomplete beta functions where the weight of the distribution lies. The table's ranges draw
// each argument on its own, so for most shapes they seldom put x there.
//
// RUN: clang -std=gnu23 -O1 -I %include -I %root/include %s %build/lib/libnativemath.a -lm -o %t
// RUN: %t
#include <math.h>
#include <nativemath.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES_PER_BOX = 8000, BOUND_ULPS = 64 };

static const double double_bound = BOUND_ULPS * 0x1p-52;

typedef struct {
  float a, b, x;
} Point;

static int failures;

static void expect(bool holds, const char *what, Point at) {
  if (!holds && failures++ < 20)
    printf("%s fails at %a, %a, %a\n", what, at.a, at.b, at.x);
}

static double any_scale(double low, double high) { return low * pow(high / low, drand48()); }

// In ln(x / (1 - x)), up to 40 times the width of the peak from it.
static float near_peak(double a, double b) {
  double t = (2 * drand48() - 1) * any_scale(1, 40) * sqrt(1 / (a + 1) + 1 / (b + 1));
  return (float)(1 / (1 + (b + 1) / (a + 1) * exp(t)));
}

// The double form stands in for the exact value.
static bool is_close(float result, double exact) {
  return fabs(result - exact) <= ldexp(BOUND_ULPS, ilogb(fmax(exact, 0x1p-126)) - 23);
}

static void check_tails(Point at) {
  float a = at.a, b = at.b, x = at.x;
  double lower = nm_betainc_f64(a, b, x), upper = nm_betaincc_f64(a, b, x);
  float lower_f32 = nm_betainc_f32(a, b, x), upper_f32 = nm_betaincc_f32(a, b, x);
  expect(lower >= 0 && lower <= 1 && upper >= 0 && upper <= 1, "double's range", at);
  expect(lower_f32 >= 0 && lower_f32 <= 1 && upper_f32 >= 0 && upper_f32 <= 1, "float's range", at);
  expect(is_close(lower_f32, lower) && is_close(upper_f32, upper), "float's bound", at);
  expect(fabs(lower + upper - 1) <= double_bound, "the complement", at);
  // Here 1 - x is exact.
  if (x > 0x1p-29)
    expect(fabs(nm_betainc_f64(b, a, 1.0 - x) - upper) <= 2 * double_bound * upper + 0x1p-1067,
           "symmetry", at);

  // DLMF 8.17.16 ties three tails together, and has no terms that cancel.
  double a_next = a + 1.0, b_next = b + 1.0;
  if (a_next - 1 == a && a_next - a == 1 && b_next - 1 == b && b_next - b == 1 &&
      lower > 0x1p-900) {
    long double mixed = (long double)a * nm_betainc_f64(a_next, b, x) +
                        (long double)b * nm_betainc_f64(a, b_next, x);
    expect(fabsl(mixed / ((long double)a + b) - lower) <= 2 * double_bound * lower,
           "the recurrence", at);
  }
}

// However sensitive the root is, the tails a few places to each side of it must enclose y, to
// within their own error. The closed form for two tiny shapes is off by their sum, which this
// allows.
static void check_round_trip(Point at) {
  float y = at.x, x = nm_betaincinv_f32(at.a, at.b, y);
  expect(x >= 0 && x <= 1, "the inverse's range", at);
  double reach = 4 * fmax(x * 0x1p-23, 0x1p-149), slack = BOUND_ULPS * 0x1p-23;
  double below = fmax(x - reach, 0), above = fmin(x + reach, 1);
  double target = y > 0.5 ? 1 - y : y;
  double least = y > 0.5 ? nm_betaincc_f64(at.a, at.b, above) : nm_betainc_f64(at.a, at.b, below);
  double most = y > 0.5 ? nm_betaincc_f64(at.a, at.b, below) : nm_betainc_f64(at.a, at.b, above);
  expect(least <= target * (1 + slack) && most >= target * (1 - slack), "the round trip", at);
}

int main(void) {
  static const double sizes[] = {1e-44, 1e-3, 1.5, 128, 1e4, 1e14, 3e38};
  enum { BANDS = sizeof sizes / sizeof *sizes - 1 };
  srand48(1);
  for (int box = 0; box < BANDS * BANDS; box++) {
    for (int i = 0; i < SAMPLES_PER_BOX; i++) {
      float a = (float)any_scale(sizes[box / BANDS], sizes[box / BANDS + 1]);
      float b = (float)any_scale(sizes[box % BANDS], sizes[box % BANDS + 1]);
      check_tails((Point){a, b, i % 8 ? near_peak(a, b) : (float)any_scale(1e-45, 1)});
      if (i % 4 == 0)
        check_round_trip((Point){a, b, (float)(i % 8 ? drand48() : any_scale(1e-45, 1))});
    }
  }
  return failures != 0;
}
