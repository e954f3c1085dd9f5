#include "ulp/reference.h"

void round_to_odd(mpfr_ptr result, int ternary) {
  if (ternary == 0 || !mpfr_regular_p(result) || mpfr_min_prec(result) == mpfr_get_prec(result))
    return;
  if (ternary > 0)
    mpfr_nextbelow(result);
  else
    mpfr_nextabove(result);
}

void set_result(mpfr_ptr result, mpfr_srcptr value) {
  round_to_odd(result, mpfr_set(result, value, MPFR_RNDN));
}

void evaluate_reference(const Entry *entry, const long double *x, long double *exact) {
  static _Thread_local Evaluation e;
  static _Thread_local bool ready;
  if (!ready) {
    mpfr_inits2(REFERENCE_PRECISION, e.x[0], e.x[1], e.x[2], e.x[3], e.result[0], e.result[1],
                (mpfr_ptr)NULL);
    ready = true;
  }
  e.format = entry->contract.format;
  for (int k = 0; k < entry->contract.input_count; k++) {
    mpfr_set_d(e.x[k], (double)x[k], MPFR_RNDN);
    mpfr_setsign(e.x[k], e.x[k], __builtin_signbit(x[k]), MPFR_RNDN);
  }
  references[entry - entries](&e);
  for (int k = 0; k < entry->contract.output_count; k++)
    exact[k] = mpfr_get_ld(e.result[k], MPFR_RNDN);
}
