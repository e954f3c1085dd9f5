// The regularised incomplete gamma functions P and Q, and their inverses, with SciPy's special
// values. Arb's own functions crawl or give up at large shapes, so there Arb integrates the
// density.
#include "ulp/arb/real.h"

#include <acb_calc.h>
#include <acb_hypgeom.h>
#include <arb_hypgeom.h>
#include <math.h>

ArbReference enclose_gammainc, enclose_gammaincc, enclose_gammaincinv, enclose_gammainccinv;

// A shape is large from LARGE_SHAPE, tiny below 2^-EXTREME_BITS and huge above 2^(2 EXTREME_BITS).
enum { LARGE_SHAPE = 4000, EXTREME_BITS = 100, MOST_NEWTON_STEPS = 60 };

// e^-NEGLIGIBLE_LOG is far below every subnormal.
enum { NEGLIGIBLE_LOG = 2000 };

static double roughly(const arb_t x) { return arf_get_d(arb_midref(x), ARF_RND_NEAR); }
static bool is_tiny(const arb_t a) { return roughly(a) < ldexp(1, -EXTREME_BITS); }
static bool is_huge(const arb_t a) { return roughly(a) > ldexp(1, 2 * EXTREME_BITS); }

// Terms of the size of a ln a cancel in the logarithm of the density.
static slong with_guard_bits(const arb_t a, slong bits) {
  return bits + 10 + (slong)log2(1 + roughly(a));
}

// x^a e^-x / Gamma(a), the derivative of P in ln x.
static void density(arb_t result, const arb_t a, const arb_t x, slong bits) {
  arb_t term;
  arb_init(term);
  bits = with_guard_bits(a, bits);
  arb_log(term, x, bits);
  arb_lgamma(result, a, bits);
  arb_submul(result, a, term, bits);
  arb_add(result, result, x, bits);
  arb_neg(result, result);
  arb_exp(result, result, bits);
  arb_clear(term);
}

// e^(-a (e^v - 1 - v)): the density at x = a e^v, over that at a. Order 1 asks only for a bound on
// a wide ball, where the terms would not cancel; for |v| < 1 they are v^2 (1/2 +- |v| / 4).
static int bell(acb_ptr result, const acb_t v, void *a, slong order, slong bits) {
  mag_t size;
  mag_init(size);
  acb_get_mag(size, v);
  if ((order == 1 || acb_rel_accuracy_bits(v) < 20) && mag_cmp_2exp_si(size, 0) < 0) {
    acb_set_d(result, 0.5);
    mag_mul_2exp_si(size, size, -2);
    acb_add_error_mag(result, size);
    acb_mul(result, result, v, bits);
    acb_mul(result, result, v, bits);
  } else {
    acb_expm1(result, v, bits);
    acb_sub(result, result, v, bits);
  }
  acb_mul_arb(result, result, a, bits);
  acb_neg(result, result);
  acb_exp(result, result, bits);
  mag_clear(size);
  return 0;
}

// The tail on x's side of a. The integral stops where the bell has fallen by about 2^-bits. Its
// logarithm is concave, so the rest is under its value there over its logarithm's slope.
static void tail_by_integral(arb_t result, const arb_t a, const arb_t x, bool upper, slong bits) {
  slong working = with_guard_bits(a, bits);
  acb_ptr balls = _acb_vec_init(4), start = balls, end = balls + 1, area = balls + 2;
  acb_ptr height = balls + 3;
  arb_div(acb_realref(start), x, a, working);
  acb_log(start, start, working);
  double v = roughly(acb_realref(start)), fall = 2 * (double)bits / roughly(a);
  acb_set_d(end, copysign(sqrt(v * v + fall), upper ? 1 : -1));

  mag_t error;
  mag_init(error);
  acb_calc_integrate(area, bell, (void *)a, start, end, bits, error, NULL, working);
  bell(height, end, (void *)a, 0, working);
  acb_expm1(end, end, working);
  acb_mul_arb(end, end, a, working);
  acb_div(height, height, end, working);
  acb_get_mag(error, height);
  acb_add_error_mag(area, error);
  arb_abs(acb_realref(area), acb_realref(area));
  density(result, a, a, bits);
  arb_mul(result, result, acb_realref(area), bits);
  mag_clear(error);
  _acb_vec_clear(balls, 4);
}

// P = density / a * M(1, a + 1, x), by DLMF 8.5.1. Kummer's series has positive terms there.
static void lower_by_kummer(arb_t result, const arb_t a, const arb_t x, slong bits) {
  acb_ptr balls = _acb_vec_init(3), shifted = balls, z = balls + 1, sum = balls + 2;
  arb_add_ui(acb_realref(shifted), a, 1, bits);
  acb_set_arb(z, x);
  acb_hypgeom_pfq_direct(sum, NULL, 0, shifted, 1, z, -1, bits);
  density(result, a, x, bits);
  arb_div(result, result, a, bits);
  arb_mul(result, result, acb_realref(sum), bits);
  _acb_vec_clear(balls, 3);
}

// Q = E1(x) / Gamma(a), but for the factor t^a in the integral. That is within 2^11 a of 1 wherever
// the integral has weight, for e^-NEGLIGIBLE_LOG < x < NEGLIGIBLE_LOG.
static void upper_of_tiny_shape(arb_t result, const arb_t a, const arb_t x, slong bits) {
  arb_t factor;
  arb_init(factor);
  arb_neg(result, x);
  arb_hypgeom_ei(result, result, bits);
  arb_set_si(factor, -1);
  arb_add_error_2exp_si(factor, 11 - EXTREME_BITS);
  arb_mul(result, result, factor, bits);
  arb_rgamma(factor, a, bits);
  arb_mul(result, result, factor, bits);
  arb_clear(factor);
}

// Chernoff's bound on the tail on x's side of a is e^-(x - a - a ln(x / a)).
static bool is_far_out(const arb_t a, const arb_t x) {
  arb_t exponent;
  arb_init(exponent);
  slong bits = with_guard_bits(a, 30);
  arb_div(exponent, a, x, bits);
  arb_log(exponent, exponent, bits);
  arb_sub_ui(exponent, exponent, 1, bits);
  arb_fma(exponent, exponent, a, x, bits);
  arb_sub_ui(exponent, exponent, NEGLIGIBLE_LOG, bits);
  bool far = arb_is_positive(exponent);
  arb_clear(exponent);
  return far;
}

static void tail(arb_t result, const arb_t a, const arb_t x, bool wants_upper, slong bits) {
  bool upper = arb_ge(x, a);
  if (is_far_out(a, x)) {
    arb_zero(result);
    arb_add_error_2exp_si(result, -NEGLIGIBLE_LOG);
  } else if (is_huge(a) && arb_equal(a, x)) {
    // The median is within 1/3 of a, and the density in x is under 1 / sqrt(a).
    arb_set_d(result, 0.5);
    arb_add_error_2exp_si(result, -EXTREME_BITS);
  } else if (roughly(a) >= LARGE_SHAPE) {
    tail_by_integral(result, a, x, upper, bits);
  } else if (is_tiny(a)) {
    upper = true;
    upper_of_tiny_shape(result, a, x, bits);
  } else {
    // For a small shape, P is within about a of 1.
    bits += 10 - (slong)log2(fmin(roughly(a), 1));
    if (upper)
      arb_hypgeom_gamma_upper(result, a, x, 1, bits);
    else
      lower_by_kummer(result, a, x, bits);
  }
  if (upper != wants_upper) {
    arb_sub_ui(result, result, 1, bits);
    arb_neg(result, result);
  }
}

static void lower_tail(arb_t result, arb_srcptr x, slong bits) {
  tail(result, x, x + 1, false, bits);
}
static void upper_tail(arb_t result, arb_srcptr x, slong bits) {
  tail(result, x, x + 1, true, bits);
}

// The 16-bit forms are not correctly rounded, so their references need no search for ties.
static Format without_ties(Format format) { return format == FORMAT_F64 ? FORMAT_F64 : FORMAT_F32; }

static long double probability(const long double *arguments, bool upper, Format format) {
  long double a = arguments[0], x = arguments[1];
  if (!(a >= 0 && x >= 0))
    return NAN;
  if (a == 0 || x == 0 || isinf(a) || isinf(x))
    return a == x ? NAN : (x < a) == upper ? 1 : 0;
  return enclose_real(upper ? upper_tail : lower_tail, arguments, 2, without_ties(format));
}

long double enclose_gammainc(const long double *x, Format format) {
  return probability(x, false, format);
}
long double enclose_gammaincc(const long double *x, Format format) {
  return probability(x, true, format);
}

// ln x0, where x0^a / Gamma(1 + a) = P. The quantile is above x0, and under 2 x0 if that is small.
static long double log_first_root(long double a, long double target, bool upper) {
  const long double euler_gamma = 0.5772156649L;
  long double factorial_part = a < 1e-9 ? -euler_gamma : lgammal_r(1 + a, &(int){0}) / a;
  return (upper ? log1pl(-target) : logl(target)) / a + factorial_part;
}

// Where Newton's method starts. For a >= 1 it is beyond the root, by Chernoff's bound. The offset
// from a is added in Arb, as it may be under a last place of a long double.
static void start_of_search(arb_t x, const arb_t shape, double target, bool upper, slong bits) {
  long double a = roughly(shape), level = -logl(target), spread = sqrtl(2 * a * level);
  long double log_x0 = log_first_root(a, target, upper);
  if (upper ? a < 1 && log_x0 < -1 : expl(log_x0) > a - spread) {
    arb_set_d(x, (double)log_x0);
    arb_exp(x, x, bits);
  } else if (a < 1) {
    arb_set_d(x, (double)(1 + fmaxl(level + logl(a), 0)));
  } else {
    arb_set_d(x, (double)(upper ? spread + level : -spread));
    arb_add(x, x, shape, bits);
  }
}

// Newton's method on ln(T / target), which is concave in v = ln x. Once a step is so short that the
// density, whose logarithm has the slope a - x, hardly changes over it, the root is within 2 steps.
static void root_of_tail(arb_t x, const arb_t a, const arb_t target, bool upper, slong bits) {
  arb_ptr balls = _arb_vec_init(3), value = balls, step = balls + 1, slope = balls + 2;
  slong working = with_guard_bits(a, bits);
  start_of_search(x, a, roughly(target), upper, working);
  bool found = false;
  for (int count = 0; count < MOST_NEWTON_STEPS && !found; count++) {
    arb_get_mid_arb(x, x);
    tail(value, a, x, upper, bits);
    density(slope, a, x, bits);
    arb_div(slope, slope, value, bits);
    arb_div(step, value, target, bits);
    arb_log(step, step, bits);
    arb_div(step, step, slope, bits);
    if (!upper)
      arb_neg(step, step);
    double length = fabs(roughly(step)) + mag_get_d(arb_radref(step));
    arb_sub(slope, a, x, bits);
    double change = length * (fabs(roughly(slope)) + roughly(x) * length + 1);
    found = change < 0x1p-8 && (length < ldexp(1, -3 * (int)bits / 4) || arb_contains_zero(step));
    if (found)
      arb_add_error(step, step);
    arb_exp(step, step, working);
    arb_mul(x, x, step, working);
  }
  if (!found)
    arb_indeterminate(x);
  _arb_vec_clear(balls, 3);
}

static void lower_root(arb_t result, arb_srcptr x, slong bits) {
  root_of_tail(result, x, x + 1, false, bits);
}
static void upper_root(arb_t result, arb_srcptr x, slong bits) {
  root_of_tail(result, x, x + 1, true, bits);
}

static long double quantile(long double a, long double target, bool upper, Format format) {
  if (!(a >= 0 && target >= 0 && target <= 1))
    return NAN;
  if (target > 0.5) {
    target = 1 - target;
    upper = !upper;
  }
  if (target == 0)
    return upper ? INFINITY : 0;
  if (a == 0 || isinf(a))
    return NAN;
  // By Chernoff's bound, the quantile is within 39 sqrt(a) + 745 of a: here, 2^-14 of an ULP.
  if (a > ldexpl(1, format == FORMAT_F64 ? 146 : 88))
    return a;
  if (log_first_root(a, target, upper) < -0.5L * NEGLIGIBLE_LOG)
    return 0;
  return enclose_real(upper ? upper_root : lower_root, (const long double[]){a, target}, 2,
                      without_ties(format));
}

long double enclose_gammaincinv(const long double *x, Format format) {
  return quantile(x[0], x[1], false, format);
}
long double enclose_gammainccinv(const long double *x, Format format) {
  return quantile(x[0], x[1], true, format);
}
