#include "ulp/reference.h"

void reference_pown(Evaluation *e) {
  long n = mpfr_get_si(e->x[1], MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_pow_si(e->result[0], e->x[0], n, MPFR_RNDN));
}

void reference_rootn(Evaluation *e) {
  long n = mpfr_get_si(e->x[1], MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_rootn_si(e->result[0], e->x[0], n, MPFR_RNDN));
}

// MPFR gives 1 for powr(1, NaN), where IEEE 754 and OpenCL give NaN.
void reference_powr(Evaluation *e) {
  if (mpfr_nan_p(e->x[1]))
    mpfr_set_nan(e->result[0]);
  else
    round_to_odd(e->result[0], mpfr_powr(e->result[0], e->x[0], e->x[1], MPFR_RNDN));
}
