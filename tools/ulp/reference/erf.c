// The error functions. MPFR's erfc takes milliseconds in the tail, so Laplace's continued fraction
// stands in for it there. An inverse is one Newton step from a long double guess.
#include "ulp/reference.h"

#include <math.h>

enum { PRECISION = 100 };

// MPFR's erf serves below the first; past the second, e^(x^2) is beyond every format's range.
enum { FRACTION_START = 2, FAR = 50 };

static void set_sqrt_pi(mpfr_ptr result) {
  mpfr_const_pi(result, MPFR_RNDN);
  mpfr_sqrt(result, result, MPFR_RNDN);
}

// e^(sign * x^2)
static void gaussian(mpfr_ptr result, mpfr_srcptr x, int sign) {
  MPFR_DECL_INIT(square, 2 * PRECISION);
  mpfr_sqr(square, x, MPFR_RNDN);
  if (mpfr_cmp_ui(square, FAR * FAR) > 0)
    mpfr_set_ui(square, FAR * FAR, MPFR_RNDN);
  mpfr_mul_si(square, square, sign, MPFR_RNDN);
  mpfr_exp(result, square, MPFR_RNDN);
}

static bool is_in_tail(mpfr_srcptr x) { return mpfr_cmpabs_ui(x, FRACTION_START) >= 0; }

// erfcx |x| = 1 / (sqrt(pi) (a + (1/2) / (a + (2/2) / (a + ...)))), with terms enough for 70 bits.
static void continued_fraction(mpfr_ptr result, mpfr_srcptr x) {
  MPFR_DECL_INIT(a, PRECISION);
  MPFR_DECL_INIT(term, PRECISION);
  mpfr_abs(a, x, MPFR_RNDN);
  mpfr_set(result, a, MPFR_RNDN);
  double size = mpfr_get_d(a, MPFR_RNDN);
  for (int k = 8 + (int)(50 / size + 330 / (size * size)); k > 0; k--) {
    mpfr_set_ui_2exp(term, (unsigned long)k, -1, MPFR_RNDN);
    mpfr_div(result, term, result, MPFR_RNDN);
    mpfr_add(result, result, a, MPFR_RNDN);
  }
  set_sqrt_pi(term);
  mpfr_mul(result, result, term, MPFR_RNDN);
  mpfr_ui_div(result, 1, result, MPFR_RNDN);
}

static void quick_erfc(mpfr_ptr result, mpfr_srcptr x) {
  if (mpfr_nan_p(x) || !is_in_tail(x)) {
    mpfr_erf(result, x, MPFR_RNDN);
    mpfr_ui_sub(result, 1, result, MPFR_RNDN);
    return;
  }
  MPFR_DECL_INIT(decay, PRECISION);
  gaussian(decay, x, -1);
  continued_fraction(result, x);
  mpfr_mul(result, result, decay, MPFR_RNDN);
  if (mpfr_signbit(x))
    mpfr_ui_sub(result, 2, result, MPFR_RNDN);
}

void reference_erf(Evaluation *e) {
  MPFR_DECL_INIT(value, PRECISION);
  if (is_in_tail(e->x[0])) {
    quick_erfc(value, e->x[0]);
    mpfr_ui_sub(value, 1, value, MPFR_RNDN);
  } else {
    mpfr_erf(value, e->x[0], MPFR_RNDN);
  }
  set_result(e->result[0], value);
}

void reference_erfc(Evaluation *e) {
  MPFR_DECL_INIT(value, PRECISION);
  quick_erfc(value, e->x[0]);
  set_result(e->result[0], value);
}

void reference_erfcx(Evaluation *e) {
  MPFR_DECL_INIT(value, PRECISION);
  MPFR_DECL_INIT(growth, PRECISION);
  if (mpfr_cmp_ui(e->x[0], FRACTION_START) > 0) {
    continued_fraction(value, e->x[0]);
  } else if (mpfr_inf_p(e->x[0])) {
    mpfr_set_inf(value, 1);
  } else {
    quick_erfc(value, e->x[0]);
    gaussian(growth, e->x[0], 1);
    mpfr_mul(value, value, growth, MPFR_RNDN);
  }
  set_result(e->result[0], value);
}

static void times_minus_sqrt2(mpfr_ptr result, mpfr_srcptr x) {
  MPFR_DECL_INIT(root, PRECISION);
  mpfr_sqrt_ui(root, 2, MPFR_RNDN);
  mpfr_mul(result, x, root, MPFR_RNDN);
  mpfr_neg(result, result, MPFR_RNDN);
}

void reference_normcdf(Evaluation *e) {
  MPFR_DECL_INIT(argument, PRECISION);
  MPFR_DECL_INIT(value, PRECISION);
  times_minus_sqrt2(argument, e->x[0]);
  mpfr_div_2ui(argument, argument, 1, MPFR_RNDN);
  quick_erfc(value, argument);
  mpfr_div_2ui(value, value, 1, MPFR_RNDN);
  set_result(e->result[0], value);
}

// The r >= 0 with erf r = x and erfc r = c, to about 60 bits. Both iterations are Newton's on a
// concave function, erf or ln erfc, so they close in from one side.
static long double guess_inverse(long double x, long double c) {
  long double r = x < c ? 0 : sqrtl(-logl(c));
  for (int i = 0; i < 7; i++) {
    long double slope = expl(-r * r) * M_2_SQRTPI;
    long double rest = erfcl(r);
    r += (x < c ? x - erfl(r) : logl(rest / c) * rest) / slope;
  }
  return r;
}

// The r with erf r = x, where c is 1 - |x|. The smaller of |x| and c must be exact.
static void inverse(mpfr_ptr r, mpfr_srcptr x, mpfr_srcptr c) {
  if (mpfr_nan_p(c) || mpfr_sgn(c) < 0) {
    mpfr_set_nan(r);
    return;
  }
  if (mpfr_zero_p(c)) {
    mpfr_set_inf(r, mpfr_sgn(x));
    return;
  }
  MPFR_DECL_INIT(step, PRECISION);
  MPFR_DECL_INIT(factor, PRECISION);
  mpfr_set_ld(r, guess_inverse(fabsl(mpfr_get_ld(x, MPFR_RNDN)), mpfr_get_ld(c, MPFR_RNDN)),
              MPFR_RNDN);
  if (mpfr_cmpabs(x, c) < 0) {
    mpfr_abs(factor, x, MPFR_RNDN);
    mpfr_erf(step, r, MPFR_RNDN);
    mpfr_sub(step, factor, step, MPFR_RNDN);
  } else {
    quick_erfc(step, r);
    mpfr_sub(step, step, c, MPFR_RNDN);
  }
  // The step is tiny, so its slope needs few digits.
  long double guess = mpfr_get_ld(r, MPFR_RNDN);
  mpfr_set_ld(factor, expl(guess * guess) / M_2_SQRTPI, MPFR_RNDN);
  mpfr_fma(r, step, factor, r, MPFR_RNDN);
  mpfr_copysign(r, r, x, MPFR_RNDN);
}

void reference_erfinv(Evaluation *e) {
  MPFR_DECL_INIT(c, PRECISION);
  MPFR_DECL_INIT(value, PRECISION);
  mpfr_abs(c, e->x[0], MPFR_RNDN);
  mpfr_ui_sub(c, 1, c, MPFR_RNDN);
  inverse(value, e->x[0], c);
  set_result(e->result[0], value);
}

static void inverse_of_erfc(mpfr_ptr r, mpfr_srcptr argument) {
  MPFR_DECL_INIT(x, PRECISION);
  MPFR_DECL_INIT(c, PRECISION);
  mpfr_ui_sub(x, 1, argument, MPFR_RNDN);
  mpfr_ui_sub(c, 2, argument, MPFR_RNDN);
  mpfr_min(c, c, argument, MPFR_RNDN);
  inverse(r, x, c);
}

void reference_erfcinv(Evaluation *e) {
  MPFR_DECL_INIT(value, PRECISION);
  inverse_of_erfc(value, e->x[0]);
  set_result(e->result[0], value);
}

void reference_normcdfinv(Evaluation *e) {
  MPFR_DECL_INIT(twice, PRECISION);
  MPFR_DECL_INIT(value, PRECISION);
  mpfr_mul_2ui(twice, e->x[0], 1, MPFR_RNDN);
  inverse_of_erfc(value, twice);
  times_minus_sqrt2(value, value);
  // The median is +0.
  if (mpfr_zero_p(value))
    mpfr_set_zero(value, 1);
  set_result(e->result[0], value);
}
