// Correct rounding rests on two error bounds that a comparison of floats would seldom see broken.
// This measures both before rounding, with the approximations moved by their whole error, and
// checks the precise path's result, which few arguments otherwise reach.
//
// RUN: clang -std=gnu23 -O1 -march=x86-64-v3 -ffp-contract=off -I %S/Inputs \
// RUN:   -I %root/test/skewed -I %root/generic -isystem %build/generated/internal \
// RUN:   %s %root/generic/cr/*.c -lmpfr -lm -o %t
// RUN: %t 4000
#include <math.h>
#include <mpfr.h>
#include <prototypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { QUICK_BOUND = -38, PRECISE_BOUND = -72 };

typedef struct {
  const char *name;
  float (*function)(float);
  int (*reference)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  float low, high;
} Subject;

#define NAMED(name) #name, nm_cr_##name##_f32, mpfr_##name

static const Subject subjects[] = {
    {NAMED(exp), -104, 89},   {NAMED(exp2), -151, 128},
    {NAMED(exp10), -46, 39},  {NAMED(expm1), -1, 1},
    {NAMED(log), 0.5f, 2},    {NAMED(log2), 0.5f, 2},
    {NAMED(log10), 0.5f, 2},  {NAMED(log1p), -1, 1},
    {NAMED(sin), -300, 300},  {NAMED(cos), -300, 300},
    {NAMED(tan), -300, 300},  {NAMED(sinpi), -2, 2},
    {NAMED(cospi), -2, 2},    {NAMED(asin), -1, 1},
    {NAMED(acos), -1, 1},     {NAMED(atan), -4, 4},
    {NAMED(sinh), -2, 2},     {NAMED(cosh), -5, 5},
    {NAMED(tanh), -2, 2},     {NAMED(asinh), -1, 1},
    {NAMED(acosh), 1, 1.2f},  {NAMED(atanh), -1, 1},
    {NAMED(cbrt), -8, 8},     {NAMED(erf), -4, 4},
    {NAMED(erfc), -4, 10.2f}, {"rsqrt", nm_cr_rsqrt_f32, mpfr_rec_sqrt, 1, 4},
};

int nm_skew;
static mpfr_t exact, difference;
static double worst_quick, worst_precise;

// Some functions give the result its sign after rounding.
static double relative_error(double hi, double lo) {
  if (!mpfr_regular_p(exact))
    return 0;
  mpfr_setsign(difference, exact, signbit(hi), MPFR_RNDN);
  mpfr_sub_d(difference, difference, hi, MPFR_RNDN);
  mpfr_sub_d(difference, difference, lo, MPFR_RNDN);
  mpfr_div(difference, difference, exact, MPFR_RNDN);
  return mpfr_nan_p(difference) ? INFINITY : fabs(mpfr_get_d(difference, MPFR_RNDN));
}

// tanh, erf and atan clamp their arguments where the rounded result has stopped changing.
static bool has_saturated;

void report_quick(double estimate) {
  if (!has_saturated)
    worst_quick = fmax(worst_quick, relative_error(estimate, 0));
}

void report_precise(double hi, double lo) {
  if (!has_saturated)
    worst_precise = fmax(worst_precise, relative_error(hi, lo));
}

// In turn: on the subject's interval, of a moderate exponent, and of any bits.
static float random_argument(const Subject *subject, long turn) {
  if (turn % 3 == 0)
    return (float)(subject->low + drand48() * (subject->high - subject->low));
  if (turn % 3 == 1)
    return (float)copysign(exp2(60 * drand48() - 28), drand48() - 0.5);
  return __builtin_bit_cast(float, (uint32_t)mrand48());
}

static bool holds(const Subject *subject, long samples) {
  MPFR_DECL_INIT(argument, 24);
  float limit = subject->function(INFINITY);
  worst_quick = worst_precise = 0;
  for (long turn = 0; turn < samples; turn++) {
    float x = random_argument(subject, turn);
    mpfr_set_flt(argument, x, MPFR_RNDN);
    subject->reference(exact, argument, MPFR_RNDN);
    float expected = mpfr_get_flt(exact, MPFR_RNDN);
    has_saturated = fabsf(expected) == limit;
    float result = subject->function(x);
    if (result != expected && !(isnan(result) && isnan(expected))) {
      printf("%s(%a) gives %a, not %a\n", subject->name, x, result, expected);
      return false;
    }
  }
  printf("%-6s quick 2^%.2f, precise 2^%.2f\n", subject->name, log2(worst_quick),
         log2(worst_precise));
  return worst_quick < exp2(QUICK_BOUND) && worst_precise > 0 &&
         worst_precise < exp2(PRECISE_BOUND);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: margins SAMPLES\n", stderr);
    return 2;
  }
  mpfr_inits2(128, exact, difference, (mpfr_ptr)0);
  srand48(1);
  bool all_hold = true;
  for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++)
    all_hold &= holds(&subjects[i], strtol(argv[1], NULL, 10));
  return !all_hold;
}
