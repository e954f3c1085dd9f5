// The exact value of a function, from MPFR.
#pragma once

#include "common/registry.h"

#include <mpfr.h>

// Results carry this many bits, so a long double holds them.
enum { REFERENCE_PRECISION = 64 };

// Integer arguments and results are MPFR numbers too. A second result is the one that the function
// stores through its pointer.
typedef struct {
  Format format;
  mpfr_t x[MAX_INPUTS];
  mpfr_t result[MAX_OUTPUTS];
} Evaluation;

typedef void Reference(Evaluation *e);

// In the order of `entries`.
extern Reference *const references[];

// Turns a result rounded to nearest, and MPFR's ternary value for it, into one rounded to odd,
// which rounds to any shorter format as the exact value does.
static inline void round_to_odd(mpfr_ptr result, int ternary) {
  if (ternary == 0 || !mpfr_regular_p(result) || mpfr_min_prec(result) == mpfr_get_prec(result))
    return;
  if (ternary > 0)
    mpfr_nextbelow(result);
  else
    mpfr_nextabove(result);
}

// Stores a value that was computed at a higher precision.
void set_result(mpfr_ptr result, mpfr_srcptr value);

// A function of the module host/arb.so, which is apart so that the checker runs without Arb.
void *find_in_arb(const char *name);

// What that module has for a real function. `x` holds its arguments, integers too.
typedef long double ArbReference(const long double *x, Format format);

// Sets the result from the ArbReference of that name, which is looked up once and kept in `found`.
void ask_arb(Evaluation *e, const char *name, void **found, int argument_count);

void evaluate_reference(const Entry *entry, const long double *x, long double *exact);
