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
void round_to_odd(mpfr_ptr result, int ternary);

// Stores a value that was computed at a higher precision.
void set_result(mpfr_ptr result, mpfr_srcptr value);

void evaluate_reference(const Entry *entry, const long double *x, long double *exact);
