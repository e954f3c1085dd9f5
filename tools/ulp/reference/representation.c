#include "ulp/reference.h"

#include <limits.h>

void reference_nan(Evaluation *e) { mpfr_set_nan(e->result[0]); }

void reference_nextafter(Evaluation *e) {
  mpfr_srcptr x = e->x[0], y = e->x[1];
  mpfr_ptr next = e->result[0];
  if (mpfr_unordered_p(x, y) || mpfr_equal_p(x, y)) {
    mpfr_set(next, mpfr_nan_p(x) ? x : y, MPFR_RNDN);
    return;
  }
  int width = fraction_width(e->format), largest = max_exponent(e->format);
  mpfr_t narrow;
  mpfr_init2(narrow, width + 1);
  // Infinity stands for the power of two after the largest number.
  if (mpfr_inf_p(x))
    mpfr_set_si_2exp(narrow, mpfr_sgn(x), largest + 1, MPFR_RNDN);
  else
    mpfr_set(narrow, x, MPFR_RNDN);
  mpfr_nexttoward(narrow, y);
  if (mpfr_get_exp(narrow) > largest + 1) {
    mpfr_set_inf(next, mpfr_sgn(x));
  } else if (mpfr_get_exp(narrow) > 1 - largest) {
    mpfr_set(next, narrow, MPFR_RNDN);
  } else {
    // Subnormal numbers are evenly spaced, and a step to zero keeps the sign.
    mpfr_set_si_2exp(next, mpfr_less_p(x, y) ? 1 : -1, 1 - largest - width, MPFR_RNDN);
    mpfr_add(next, next, x, mpfr_signbit(x) ? MPFR_RNDD : MPFR_RNDU);
  }
  mpfr_clear(narrow);
}

void reference_frexp(Evaluation *e) {
  mpfr_exp_t exponent = 0;
  mpfr_frexp(&exponent, e->result[0], e->x[0], MPFR_RNDN);
  mpfr_set_si(e->result[1], mpfr_regular_p(e->x[0]) ? exponent : 0, MPFR_RNDN);
}

void reference_ilogb(Evaluation *e) {
  long special = mpfr_zero_p(e->x[0]) ? INT_MIN : INT_MAX;
  mpfr_set_si(e->result[0], mpfr_regular_p(e->x[0]) ? mpfr_get_exp(e->x[0]) - 1 : special,
              MPFR_RNDN);
}

void reference_logb(Evaluation *e) {
  if (mpfr_regular_p(e->x[0]))
    reference_ilogb(e);
  else if (mpfr_zero_p(e->x[0]))
    mpfr_set_inf(e->result[0], -1);
  else
    mpfr_abs(e->result[0], e->x[0], MPFR_RNDN);
}
