#include "ulp/reference.h"

enum { WORKING_PRECISION = 128 };

void reference_rcbrt(Evaluation *e) {
  MPFR_DECL_INIT(root, WORKING_PRECISION);
  mpfr_cbrt(root, e->x[0], MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_ui_div(e->result[0], 1, root, MPFR_RNDN));
}

// As in hypot, an infinite component wins over NaN.
static void norm(Evaluation *e, int count, bool inverted) {
  MPFR_DECL_INIT(sum, WORKING_PRECISION);
  mpfr_set_zero(sum, 1);
  for (int k = 0; k < count && !mpfr_inf_p(sum); k++) {
    if (mpfr_inf_p(e->x[k]))
      mpfr_set_inf(sum, 1);
    else
      mpfr_fma(sum, e->x[k], e->x[k], sum, MPFR_RNDN);
  }
  round_to_odd(e->result[0], (inverted ? mpfr_rec_sqrt : mpfr_sqrt)(e->result[0], sum, MPFR_RNDN));
}

void reference_rhypot(Evaluation *e) { norm(e, 2, true); }
void reference_norm3d(Evaluation *e) { norm(e, 3, false); }
void reference_rnorm3d(Evaluation *e) { norm(e, 3, true); }
void reference_norm4d(Evaluation *e) { norm(e, 4, false); }
void reference_rnorm4d(Evaluation *e) { norm(e, 4, true); }
