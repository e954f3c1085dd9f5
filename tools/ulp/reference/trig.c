#include "ulp/reference.h"

void reference_sincos(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_sin(e->result[0], e->x[0], MPFR_RNDN));
  round_to_odd(e->result[1], mpfr_cos(e->result[1], e->x[0], MPFR_RNDN));
}

void reference_sincospi(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_sinpi(e->result[0], e->x[0], MPFR_RNDN));
  round_to_odd(e->result[1], mpfr_cospi(e->result[1], e->x[0], MPFR_RNDN));
}
