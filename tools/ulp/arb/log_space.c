// The references of the functions in log space, with SciPy's special values.
#include "ulp/arb/real.h"

#include <arb_hypgeom.h>
#include <math.h>

// e^-FAR and 2^-FAR are far under every format's least number, which `vanishing` stands for.
enum { FAR = 1200 };
static const long double vanishing = 0x1p-16000L;

// A last place of the reference, for a term too small to compute that must still break a tie.
static const long double hair = 0x1p-63L;

static void logit(arb_t result, arb_srcptr x, slong bits) {
  arb_sub_ui(result, x, 1, bits);
  arb_div(result, x, result, bits);
  arb_neg(result, result);
  arb_log(result, result, bits);
}

long double enclose_logit(const long double *x, Format format) {
  if (!(x[0] > 0 && x[0] < 1) || x[0] == 0.5L)
    return logl(fabsl(x[0])) - logl(x[0] < 0 ? NAN : 1 - x[0]);
  return enclose_real(logit, x, 1, format);
}

// ln(1 + e^x), in place.
static void softplus(arb_t x, slong bits) {
  arb_exp(x, x, bits);
  arb_log1p(x, x, bits);
}

static void log_sigmoid(arb_t result, arb_srcptr x, slong bits) {
  arb_neg(result, x);
  softplus(result, bits);
  arb_neg(result, result);
}

long double enclose_log_sigmoid(const long double *x, Format format) {
  if (!(fabsl(x[0]) < FAR))
    return x[0] > 0 ? -vanishing : x[0];
  return enclose_real(log_sigmoid, x, 1, format);
}

// The larger argument comes first. The third is 0 for the natural base, and else the base.
static void log_of_sum(arb_t result, arb_srcptr x, slong bits) {
  arb_t log_base;
  arb_init(log_base);
  arb_one(log_base);
  if (!arb_is_zero(x + 2))
    arb_log(log_base, x + 2, bits);
  arb_sub(result, x + 1, x, bits);
  arb_mul(result, result, log_base, bits);
  softplus(result, bits);
  arb_div(result, result, log_base, bits);
  arb_add(result, result, x, bits);
  arb_clear(log_base);
}

static long double enclose_log_of_sum(const long double *x, long double base, Format format) {
  const long double ordered[] = {fmaxl(x[0], x[1]), fminl(x[0], x[1]), base};
  if (isnan(x[0]) || isnan(x[1]))
    return NAN;
  if (isinf(ordered[0]) || ordered[0] - ordered[1] > FAR)
    return ordered[0] + 0;
  return enclose_real(log_of_sum, ordered, 3, format);
}

long double enclose_logaddexp(const long double *x, Format format) {
  return enclose_log_of_sum(x, 0, format);
}

long double enclose_logaddexp2(const long double *x, Format format) {
  return x[0] == x[1] ? x[0] + 1 : enclose_log_of_sum(x, 2, format);
}

static void xlogy(arb_t result, arb_srcptr x, slong bits) {
  arb_log(result, x + 1, bits);
  arb_mul(result, result, x, bits);
}

static void xlog1py(arb_t result, arb_srcptr x, slong bits) {
  arb_log1p(result, x + 1, bits);
  arb_mul(result, result, x, bits);
}

// `rough` is the logarithm from the C library, which only tells the special values.
static long double enclose_product(RealFormula *formula, const long double *x, long double rough,
                                   Format format) {
  if (x[0] == 0 && !isnan(x[1]))
    return 0;
  long double product = x[0] * rough;
  return isnormal(product) ? enclose_real(formula, x, 2, format) : product;
}

long double enclose_xlogy(const long double *x, Format format) {
  return enclose_product(xlogy, x, logl(x[1]), format);
}

long double enclose_xlog1py(const long double *x, Format format) {
  return enclose_product(xlog1py, x, log1pl(x[1]), format);
}

long double enclose_entr(const long double *x, Format format) {
  return x[0] < 0 ? -INFINITY : enclose_xlogy((const long double[]){-x[0], x[0]}, format);
}

static void log_ndtr(arb_t result, arb_srcptr x, slong bits) {
  arb_rsqrt_ui(result, 2, bits);
  arb_mul(result, result, x, bits);
  arb_abs(result, result);
  arb_hypgeom_erfc(result, result, bits);
  arb_mul_2exp_si(result, result, -1);
  if (arb_is_negative(x)) {
    arb_log(result, result, bits);
  } else {
    arb_neg(result, result);
    arb_log1p(result, result, bits);
  }
}

// Arb's erfc only bounds a far tail. It is e^-s U(1/2, 1/2, s) / sqrt(pi), with s = x^2 / 2.
static void far_log_ndtr(arb_t result, arb_srcptr x, slong bits) {
  arb_t square, factor;
  arb_init(square);
  arb_init(factor);
  arb_sqr(square, x, bits);
  arb_mul_2exp_si(square, square, -1);
  arb_set_d(factor, 0.5);
  arb_hypgeom_u(result, factor, factor, square, bits);
  arb_const_sqrt_pi(factor, bits);
  arb_div(result, result, factor, bits);
  arb_mul_2exp_si(result, result, -1);
  arb_log(result, result, bits);
  arb_sub(result, result, square, bits);
  arb_clear(square);
  arb_clear(factor);
}

// From -2^40 down, ln |x| is under 2^-74 of x^2 / 2.
long double enclose_log_ndtr(const long double *x, Format format) {
  if (x[0] > 50)
    return -vanishing;
  if (!(x[0] > -0x1p40L))
    return -x[0] * x[0] / 2 * (1 + hair);
  return enclose_real(x[0] < -100 ? far_log_ndtr : log_ndtr, x, 1, format);
}

static void exprel(arb_t result, arb_srcptr x, slong bits) {
  arb_expm1(result, x, bits);
  arb_div(result, result, x, bits);
}

long double enclose_exprel(const long double *x, Format format) {
  if (!(fabsl(x[0]) < FAR))
    return x[0] > 0 ? INFINITY : -1 / x[0];
  return x[0] == 0 ? 1 : enclose_real(exprel, x, 1, format);
}
