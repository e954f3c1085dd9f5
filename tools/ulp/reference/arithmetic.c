#include "ulp/reference.h"

static void choose_by_magnitude(Evaluation *e, bool largest) {
  int order = mpfr_cmpabs(e->x[0], e->x[1]);
  if (order == 0)
    (largest ? mpfr_max : mpfr_min)(e->result[0], e->x[0], e->x[1], MPFR_RNDN);
  else
    mpfr_set(e->result[0], e->x[(order < 0) == largest], MPFR_RNDN);
}

void reference_maxmag(Evaluation *e) { choose_by_magnitude(e, true); }
void reference_minmag(Evaluation *e) { choose_by_magnitude(e, false); }

void reference_remquo(Evaluation *e) {
  long quotient = 0;
  mpfr_remquo(e->result[0], &quotient, e->x[0], e->x[1], MPFR_RNDN);
  mpfr_set_si(e->result[1], mpfr_nan_p(e->result[0]) ? 0 : quotient % 128, MPFR_RNDN);
}
