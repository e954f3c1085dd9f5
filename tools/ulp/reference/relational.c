#include "ulp/reference.h"

static void set_truth(Evaluation *e, bool truth) { mpfr_set_si(e->result[0], truth, MPFR_RNDN); }

void reference_isnormal(Evaluation *e) {
  set_truth(e, mpfr_regular_p(e->x[0]) && mpfr_get_exp(e->x[0]) > 1 - max_exponent(e->format));
}

void reference_isnotequal(Evaluation *e) { set_truth(e, !mpfr_equal_p(e->x[0], e->x[1])); }

void reference_isordered(Evaluation *e) { set_truth(e, !mpfr_unordered_p(e->x[0], e->x[1])); }
