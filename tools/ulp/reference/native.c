#include "ulp/reference.h"

void reference_native_recip(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_ui_div(e->result[0], 1, e->x[0], MPFR_RNDN));
}

// MPFR gives +inf at -0, where IEEE 754 and the hardware give -inf.
void reference_native_rsqrt(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_rec_sqrt(e->result[0], e->x[0], MPFR_RNDN));
  mpfr_copysign(e->result[0], e->result[0], e->x[0], MPFR_RNDN);
}
