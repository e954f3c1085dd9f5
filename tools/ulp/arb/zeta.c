// Hurwitz's zeta function, and the polygamma functions, which are multiples of it.
#include "ulp/arb/real.h"

#include <arb_poly.h>
#include <math.h>

ArbReference enclose_trigamma, enclose_polygamma, enclose_zeta;

// A result whose logarithm is past this size is far outside the range of every format.
enum { OUT_OF_RANGE = 900 };

// For q > 0. Arb is slow where s or q is extreme. But after the first term the sum lies between
// the integral from q + 1 and that plus (q + 1)^-s, and there this is close enough.
static void zeta_of_positive(arb_t result, const arb_t s, const arb_t q, slong precision) {
  arb_t power, next, second, excess;
  arb_init(power);
  arb_init(next);
  arb_init(second);
  arb_init(excess);
  slong working = precision + 50;
  arb_neg(power, s);
  arb_add_ui(next, q, 1, working);
  arb_sub_ui(excess, s, 1, working);
  arb_pow(result, q, power, working);
  arb_pow(second, next, power, working);
  arb_div(next, next, excess, working);
  arb_addmul(result, second, next, working);
  arb_add_error(result, second);
  if (arb_rel_accuracy_bits(result) < precision - 26)
    arb_hurwitz_zeta(result, s, q, precision);
  arb_clear(power);
  arb_clear(next);
  arb_clear(second);
  arb_clear(excess);
}

// For a negative q, s is an integer. With f = q - floor q, the terms below zero are those of
// (-1)^s zeta(s, 1 - f), less those of (-1)^s zeta(s, 1 - q).
static void zeta(arb_t result, arb_srcptr x, slong precision) {
  arb_srcptr s = x, q = x + 1;
  if (arb_is_positive(q)) {
    zeta_of_positive(result, s, q, precision);
    return;
  }
  arb_t base, term;
  arb_init(base);
  arb_init(term);
  bool is_even = arf_is_int_2exp_si(arb_midref(s), 1);
  arb_sub_ui(base, q, 1, ARF_PREC_EXACT);
  arb_neg(base, base);
  zeta_of_positive(result, s, base, precision);
  if (is_even)
    arb_neg(result, result);
  // At a half-integer the other two sums are equal, and for an odd s they cancel.
  if (is_even || !arf_is_int_2exp_si(arb_midref(q), -1)) {
    arb_floor(base, q, ARF_PREC_EXACT);
    arb_sub(base, q, base, ARF_PREC_EXACT);
    zeta_of_positive(term, s, base, precision);
    arb_add(result, result, term, precision);
    arb_sub_ui(base, base, 1, ARF_PREC_EXACT);
    arb_neg(base, base);
    zeta_of_positive(term, s, base, precision);
    (is_even ? arb_add : arb_sub)(result, result, term, precision);
  }
  arb_clear(base);
  arb_clear(term);
}

// n! zeta(n + 1, x)
static void polygamma_size(arb_t result, arb_srcptr x, slong precision) {
  arb_t factorial;
  arb_init(factorial);
  zeta(result, x, precision);
  arb_gamma(factorial, x, precision + 50);
  arb_mul(result, result, factorial, precision);
  arb_clear(factorial);
}

// e^log_factor zeta(s, q), which `formula` computes. The sum is within a factor of 2 of its first
// term and the integral from there. For a negative q the term nearest to the pole takes that part,
// as cancellation leaves over 2^-60 of it wherever it is huge.
static long double scaled_zeta(RealFormula *formula, long double log_factor, long double s,
                               long double q, Format format) {
  if (q <= 0 && q == floorl(q))
    return INFINITY;
  if (isinf(q))
    return 0;
  if (q < 0 && s != floorl(s))
    return NAN;
  if (isinf(s))
    return q < 1 ? INFINITY : (long double)(q == 1);
  bool is_odd = q < 0 && fmodl(s, 2) == 1;
  long double nearest = q > 0 ? q : q - roundl(q);
  if (is_odd && fabsl(nearest) == 0.5)
    nearest = 1 - q;
  long double log_size = log_factor - s * logl(fabsl(nearest)) + log1pl(fabsl(nearest) / (s - 1));
  if (log_size > OUT_OF_RANGE)
    return is_odd ? copysignl(INFINITY, nearest) : INFINITY;
  if (log_size < -OUT_OF_RANGE)
    return 0x1p-16000L;
  // 1 + 2^-s + ..., in which a huge s would cost Arb as many bits as it has.
  if (q == 1 && s > OUT_OF_RANGE)
    return 1 + 0x1p-63L;
  return enclose_real(formula, (long double[]){s, q}, 2, format);
}

long double enclose_zeta(const long double *x, Format format) {
  if (isnan(x[0]) || isnan(x[1]) || x[0] < 1)
    return NAN;
  return x[0] == 1 ? INFINITY : scaled_zeta(zeta, 0, x[0], x[1], format);
}

// The slope of digamma's Taylor series, which Arb finds sooner than zeta(2, x).
static void trigamma(arb_t result, arb_srcptr x, slong precision) {
  arb_ptr line = _arb_vec_init(4), series = line + 2;
  arb_set(line, x);
  arb_one(line + 1);
  _arb_poly_digamma_series(series, line, 2, 2, precision);
  arb_swap(result, series + 1);
  _arb_vec_clear(line, 4);
}

long double enclose_trigamma(const long double *x, Format format) {
  if (*x <= 0 && *x == floorl(*x))
    return INFINITY;
  return isfinite(*x) ? enclose_real(trigamma, x, 1, format) : 1 / *x;
}

static void digamma(arb_t result, arb_srcptr x, slong precision) {
  arb_digamma(result, x, precision);
}

static long double enclose_digamma(long double x, Format format) {
  if (x == 0)
    return -1 / x;
  if (x < 0 && x == floorl(x))
    return NAN;
  return isinf(x) ? x : enclose_real(digamma, &x, 1, format);
}

long double enclose_polygamma(const long double *x, Format format) {
  long double n = x[0];
  if (n < 0 || isnan(x[1]))
    return NAN;
  if (n == 0)
    return enclose_digamma(x[1], format);
  int sign;
  long double size = scaled_zeta(polygamma_size, lgammal_r(n + 1, &sign), n + 1, x[1], format);
  return fmodl(n, 2) == 0 ? -size : size;
}
