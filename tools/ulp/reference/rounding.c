#include "ulp/reference.h"

// mpfr_get_si saturates.
static void set_long(mpfr_ptr result, mpfr_srcptr x) {
  mpfr_set_si(result, mpfr_nan_p(x) ? INT64_MIN : mpfr_get_si(x, MPFR_RNDN), MPFR_RNDN);
}

void reference_llrint(Evaluation *e) { set_long(e->result[0], e->x[0]); }

void reference_llround(Evaluation *e) {
  mpfr_round(e->result[0], e->x[0]);
  set_long(e->result[0], e->result[0]);
}

void reference_frac(Evaluation *e) {
  mpfr_trunc(e->result[0], e->x[0]);
  mpfr_sub(e->result[0], e->x[0], e->result[0], MPFR_RNDN);
}

void reference_modf(Evaluation *e) { mpfr_modf(e->result[1], e->result[0], e->x[0], MPFR_RNDN); }

void reference_fract(Evaluation *e) {
  mpfr_floor(e->result[1], e->x[0]);
  if (mpfr_zero_p(e->x[0]) || mpfr_inf_p(e->x[0])) {
    mpfr_set_zero(e->result[0], mpfr_signbit(e->x[0]) ? -1 : 1);
    return;
  }
  round_to_odd(e->result[0], mpfr_sub(e->result[0], e->x[0], e->result[1], MPFR_RNDN));
  double below_one = 1 - two_to(-1 - fraction_width(e->format));
  if (mpfr_cmp_d(e->result[0], below_one) > 0)
    mpfr_set_d(e->result[0], below_one, MPFR_RNDN);
}
