// The modified Bessel functions, with SciPy's special values.
#include "ulp/arb/real.h"

#include <acb_hypgeom.h>
#include <arb_hypgeom.h>
#include <math.h>

static void scaled_i(arb_t result, int n, const arb_t x, slong precision) {
  arb_t order;
  arb_init(order);
  arb_set_si(order, n);
  arb_hypgeom_bessel_i_scaled(result, order, x, precision);
  arb_clear(order);
}

// Left to choose, Arb integrates where the power series cancels, which takes milliseconds. So this
// picks the method. The series loses a factor e^2x, which is under 3x bits, and the asymptotic one
// gains as much.
static void bessel_k(arb_t result, int n, bool scaled, const arb_t x, slong precision) {
  acb_t order, z;
  acb_init(order);
  acb_init(z);
  acb_set_si(order, n);
  acb_set_arb(z, x);
  double bits = 3 * arf_get_d(arb_midref(x), ARF_RND_NEAR);
  if (bits > (double)precision)
    acb_hypgeom_bessel_k_asymp(z, order, z, scaled, precision);
  else
    acb_hypgeom_bessel_k_0f1(z, order, z, scaled, precision + (slong)bits);
  arb_set(result, acb_realref(z));
  acb_clear(order);
  acb_clear(z);
}

static void i0e(arb_t y, arb_srcptr x, slong precision) { scaled_i(y, 0, x, precision); }
static void i1e(arb_t y, arb_srcptr x, slong precision) { scaled_i(y, 1, x, precision); }
static void k0(arb_t y, arb_srcptr x, slong precision) { bessel_k(y, 0, false, x, precision); }
static void k1(arb_t y, arb_srcptr x, slong precision) { bessel_k(y, 1, false, x, precision); }
static void k0e(arb_t y, arb_srcptr x, slong precision) { bessel_k(y, 0, true, x, precision); }
static void k1e(arb_t y, arb_srcptr x, slong precision) { bessel_k(y, 1, true, x, precision); }

// NaN below zero, and 0 at infinity.
static long double on_half_line(RealFormula *formula, long double at_zero, long double x,
                                Format format) {
  if (isnan(x) || x < 0)
    return NAN;
  if (isinf(x))
    return 0;
  return x == 0 ? at_zero : enclose_real(formula, &x, 1, format);
}

// From 2 on, K0 and K1 are under e^-x, which beyond 800 is far below every format's subnormals.
static long double decaying(RealFormula *formula, long double x, Format format) {
  return x > 800 ? 0 : on_half_line(formula, INFINITY, x, format);
}

long double enclose_i0e(const long double *x, Format format) {
  return on_half_line(i0e, 1, fabsl(*x), format);
}

long double enclose_i1e(const long double *x, Format format) {
  return copysignl(on_half_line(i1e, 0, fabsl(*x), format), *x);
}

long double enclose_k0(const long double *x, Format format) { return decaying(k0, *x, format); }
long double enclose_k1(const long double *x, Format format) { return decaying(k1, *x, format); }

long double enclose_k0e(const long double *x, Format format) {
  return on_half_line(k0e, INFINITY, *x, format);
}

long double enclose_k1e(const long double *x, Format format) {
  return on_half_line(k1e, INFINITY, *x, format);
}
