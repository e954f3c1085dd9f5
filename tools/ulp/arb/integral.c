// The exponential integrals, Dawson's integral and the complete elliptic integrals.
#include "ulp/arb/real.h"

#include <acb_elliptic.h>
#include <arb_hypgeom.h>
#include <math.h>

ArbReference enclose_expi, enclose_exp1, enclose_dawsn, enclose_ellipk, enclose_ellipe;

static void expi(arb_t result, arb_srcptr x, slong precision) {
  arb_hypgeom_ei(result, x, precision);
}

// Beyond 800, e^x / x is far outside the range of every format.
long double enclose_expi(const long double *x, Format format) {
  if (isnan(*x))
    return NAN;
  if (*x == 0)
    return -INFINITY;
  if (fabsl(*x) > 800)
    return *x > 0 ? INFINITY : isinf(*x) ? -0.0L : -0x1p-16000L;
  return enclose_real(expi, x, 1, format);
}

long double enclose_exp1(const long double *x, Format format) {
  long double opposite = -*x;
  return *x < 0 ? NAN : -enclose_expi(&opposite, format);
}

// sqrt(pi) / 2 e^(-x^2) erfi x. For |x| >= 2^20, 2 x times that is between 1 + 1 / (2 x^2) and
// 1 + 1 / (2 x^2) + 1 / x^4 (DLMF 7.12), which spares Arb the huge exponentials.
static void dawsn(arb_t result, arb_srcptr x, slong precision) {
  arb_t square, factor;
  arb_init(square);
  arb_init(factor);
  arb_sqr(square, x, 2 * precision);
  if (arf_cmpabs_2exp_si(arb_midref(x), 20) >= 0) {
    arb_inv(factor, square, precision);
    arb_mul_2exp_si(result, factor, -1);
    arb_add_ui(result, result, 1, precision);
    arb_sqr(factor, factor, precision);
    arb_add_error(result, factor);
    arb_div(result, result, x, precision);
  } else {
    arb_hypgeom_erfi(result, x, precision);
    arb_exp(factor, square, precision);
    arb_div(result, result, factor, precision);
    arb_const_sqrt_pi(factor, precision);
    arb_mul(result, result, factor, precision);
  }
  arb_mul_2exp_si(result, result, -1);
  arb_clear(square);
  arb_clear(factor);
}

long double enclose_dawsn(const long double *x, Format format) {
  if (isnan(*x) || *x == 0)
    return *x;
  return isinf(*x) ? 1 / *x : enclose_real(dawsn, x, 1, format);
}

// pi / (2 AGM(1, sqrt(1 - m))), which is quicker than Arb's complex function.
static void ellipk(arb_t result, arb_srcptr m, slong precision) {
  arb_t mean;
  arb_init(mean);
  arb_one(result);
  arb_sub(mean, result, m, precision);
  arb_sqrt(mean, mean, precision);
  arb_agm(mean, result, mean, precision);
  arb_const_pi(result, precision);
  arb_div(result, result, mean, precision);
  arb_mul_2exp_si(result, result, -1);
  arb_clear(mean);
}

static void ellipe(arb_t result, arb_srcptr m, slong precision) {
  acb_t z;
  acb_init(z);
  acb_set_arb(z, m);
  acb_elliptic_e(z, z, precision);
  arb_set(result, acb_realref(z));
  acb_clear(z);
}

long double enclose_ellipk(const long double *x, Format format) {
  if (isnan(*x) || *x >= 1)
    return *x == 1 ? INFINITY : NAN;
  return isinf(*x) ? 0 : enclose_real(ellipk, x, 1, format);
}

long double enclose_ellipe(const long double *x, Format format) {
  if (isnan(*x) || *x >= 1)
    return *x == 1 ? 1 : NAN;
  return isinf(*x) ? INFINITY : enclose_real(ellipe, x, 1, format);
}
