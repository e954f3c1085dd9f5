// What the checker's boxes seldom reach, as they draw the arguments apart: an x within a few
// deviations of a shape of any size. There the tails must be probabilities and sum to 1, float must
// agree with double, and an inverse must lead back to its argument.
//
// RUN: clang -std=gnu23 -O1 -I %include -I %root/include %s %build/lib/libnativemath.a -lm -o %t
// RUN: %t
#include <float.h>
#include <math.h>
#include <nativemath.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 100000, ALLOWED_ULPS = 32 };

static int failures;

static void expect(bool holds, const char *what, double a, double x) {
  if (!holds && failures++ < 20)
    printf("not so at (%a, %a): %s\n", a, x, what);
}

static double log_uniform(double low, double high) { return low * pow(high / low, drand48()); }

static bool is_probability(double p) { return p >= 0 && p <= 1; }

// The double form stands in for the exact value.
static bool is_close(float result, double exact) {
  return fabs(result - exact) <= ldexp(ALLOWED_ULPS, ilogb(fmax(exact, FLT_MIN)) - 23);
}

static void check_tails(float a, float x) {
  float lower = nm_gammainc_f32(a, x), upper = nm_gammaincc_f32(a, x);
  double wide_lower = nm_gammainc_f64(a, x), wide_upper = nm_gammaincc_f64(a, x);
  expect(is_probability(lower) && is_probability(upper), "float tails are in [0, 1]", a, x);
  expect(is_probability(wide_lower) && is_probability(wide_upper), "double tails are in [0, 1]", a,
         x);
  expect(fabs(wide_lower + wide_upper - 1) <= ALLOWED_ULPS * DBL_EPSILON, "P + Q = 1", a, x);
  expect(is_close(lower, wide_lower), "float P is near double P", a, x);
  expect(is_close(upper, wide_upper), "float Q is near double Q", a, x);
}

// Whether the tail passes the target within the allowed error of x.
static bool is_root(double (*tail)(double, double), double a, double x, double target) {
  double slack = ALLOWED_ULPS * DBL_EPSILON, reach = fmax(x * slack, ALLOWED_ULPS * DBL_TRUE_MIN);
  double left = tail(a, fmax(x - reach, 0)), right = tail(a, x + reach);
  return fmin(left, right) <= target * (1 + slack) && fmax(left, right) >= target * (1 - slack);
}

static void check_inverses(float a, double target) {
  expect(is_root(nm_gammainc_f64, a, nm_gammaincinv_f64(a, target), target), "P undoes its inverse",
         a, target);
  expect(is_root(nm_gammaincc_f64, a, nm_gammainccinv_f64(a, target), target),
         "Q undoes its inverse", a, target);
  float p = (float)target;
  if (p == 0 || p == 1)
    return;
  expect(is_close(nm_gammaincinv_f32(a, p), nm_gammaincinv_f64(a, p)), "P's inverses agree", a, p);
  expect(is_close(nm_gammainccinv_f32(a, p), nm_gammainccinv_f64(a, p)), "Q's inverses agree", a,
         p);
}

int main(void) {
  srand48(1);
  for (int i = 0; i < SAMPLES; i++) {
    float a = (float)(i % 2 ? log_uniform(1e-3, 1e3) : log_uniform(1e-15, 1e20));
    double deviations = copysign(log_uniform(0.01, 40), drand48() - 0.5);
    check_tails(a, (float)fabs(a + deviations * sqrt(a + 1.0)));
    check_tails(a, (float)log_uniform(1e-45, 1));
    check_inverses(a, drand48());
    check_inverses(a, log_uniform(i % 3 ? 1e-45 : 1e-307, 1));
  }
  return failures != 0;
}
