#include "ulp/reference.h"

#include "common/support.h"

#include <dlfcn.h>

void set_result(mpfr_ptr result, mpfr_srcptr value) {
  round_to_odd(result, mpfr_set(result, value, MPFR_RNDN));
}

void *find_in_arb(const char *name) {
  void *found;
#pragma omp critical
  {
    void *module = dlopen(text("%s/host/arb.so", program_folder()).chars, RTLD_NOW);
    if (!module)
      fail("this function is checked against Arb; install libflint-arb-dev and build again, or "
           "name other functions: %s",
           dlerror());
    found = dlsym(module, name);
    if (!found)
      fail("tools/ulp/arb has no %s", name);
  }
  return found;
}

void ask_arb(Evaluation *e, const char *name, void **found, int argument_count) {
  if (!*found)
    *found = find_in_arb(name);
  long double x[MAX_INPUTS] = {0};
  for (int k = 0; k < argument_count; k++)
    x[k] = mpfr_get_d(e->x[k], MPFR_RNDN);
  ArbReference *reference = *found;
  mpfr_set_ld(e->result[0], reference(x, e->format), MPFR_RNDN);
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
