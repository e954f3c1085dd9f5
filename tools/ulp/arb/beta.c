// The beta functions, with SciPy's special values.
//
// Arb's own incomplete beta function crawls or gives up at large shapes. So a tail is taken from a
// bound where it is out of range, else from Arb's sum of a hypergeometric series, or from Arb's
// integral of the density where that series is long.
#include "ulp/arb/enclose.h"
#include "ulp/arb/real.h"

#include <acb_calc.h>
#include <acb_hypgeom.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// From here on in both shapes, the integral is quicker than the series.
static const double large_shape = 2e4;

// Enough for any sum of two doubles, and its product with a third, to be exact.
enum { EXACT_BITS = 4400, MOST_BITS = 15000, MOST_TERMS = 1 << 20 };

// 2^-1200 is far below the subnormals.
enum { OUT_OF_RANGE_BITS = 1200 };

static double as_double(const arb_t x) { return arf_get_d(arb_midref(x), ARF_RND_NEAR); }

// The 16-bit forms are not held to correct rounding, so no tie needs to be settled.
static Format at_least_float(Format format) { return format == FORMAT_F64 ? format : FORMAT_F32; }

// The bits that terms as large as a ln a lose when they cancel.
static slong cancelled_bits(const arb_t a, const arb_t b) {
  return 16 + (slong)log2(fmax(1, fmax(fabs(as_double(a)), fabs(as_double(b)))));
}

// The lower tail at x, with y = 1 - x. The upper tail has both pairs exchanged.
typedef struct {
  arb_srcptr a, b, x, y;
} Tail;

static Tail opposite(Tail t) { return (Tail){t.b, t.a, t.y, t.x}; }

// ln B(a, b), for positive shapes.
static void log_beta(arb_t result, const arb_t a, const arb_t b, slong bits) {
  arb_t term;
  arb_init(term);
  bits += cancelled_bits(a, b);
  arb_add(term, a, b, bits);
  arb_lgamma(result, term, bits);
  arb_lgamma(term, a, bits);
  arb_sub(result, term, result, bits);
  arb_lgamma(term, b, bits);
  arb_add(result, result, term, bits);
  arb_clear(term);
}

// a ln(x k / m) + b ln(y k / n)
static void log_powers(arb_t result, Tail t, const arb_t k, const arb_t m, const arb_t n,
                       slong bits) {
  arb_t term;
  arb_init(term);
  bits += cancelled_bits(t.a, t.b);
  arb_zero(result);
  for (int side = 0; side < 2; side++, t = opposite(t)) {
    arb_mul(term, t.x, k, bits);
    arb_div(term, term, side ? n : m, bits);
    arb_log(term, term, bits);
    arb_addmul(result, term, t.a, bits);
  }
  arb_clear(term);
}

// x^a y^b / B(a, b)
static void power_term(arb_t result, Tail t, slong bits) {
  arb_t term;
  arb_init(term);
  arb_one(term);
  log_powers(result, t, term, term, term, bits);
  log_beta(term, t.a, t.b, bits);
  arb_sub(result, result, term, bits + 16);
  arb_exp(result, result, bits);
  arb_clear(term);
}

// a y - b x, which is positive below the mean.
static void below_mean(arb_t result, Tail t) {
  arb_mul(result, t.a, t.y, EXACT_BITS);
  arb_submul(result, t.b, t.x, EXACT_BITS);
}

// The tail on x's side of the mean m is under (x / m)^a (y / (1 - m))^b, by Chernoff's bound. This
// is how many bits that is below 1, at least.
static double depth_of_tail(Tail t) {
  arb_t sum, log;
  arb_init(sum);
  arb_init(log);
  arb_add(sum, t.a, t.b, EXACT_BITS);
  log_powers(log, t, sum, t.a, t.b, 30);
  double depth = fmax(0, -as_double(log) * M_LOG2E - 1);
  arb_clear(sum);
  arb_clear(log);
  return depth;
}

// About how many terms 2F1(a + b, 1; a + 1; x) needs, or `limit` if that is less.
static slong count_terms(Tail t, slong bits, slong limit) {
  long double a = as_double(t.a), b = as_double(t.b), x = midpoint_of(t.x), term = 1;
  long double least = ldexpl(midpoint_of(t.y), (int)-fmin((double)bits, 15000));
  slong n = 0;
  for (; n < limit && term > 0; n++) {
    long double ratio = (a + b + n) * x / (a + 1 + n);
    // Arb bounds the later ratios by this.
    if (term < least && x * (1 + fabsl(b - 1) / (a + 1 + n)) < 1)
      return n;
    term = ratio < 1 ? fmaxl(term * ratio, least / 2) : 1;
  }
  return limit;
}

// DLMF 8.17.8. Arb's series has no n! of its own, and bounds the terms that it leaves out.
static void tail_by_series(arb_t result, Tail t, slong terms, slong bits) {
  acb_ptr v = _acb_vec_init(4), above = v, below = v + 1, x = v + 2, sum = v + 3;
  bits += 16;
  arb_add(acb_realref(above), t.a, t.b, bits);
  arb_add_ui(acb_realref(below), t.a, 1, bits);
  arb_set_round(acb_realref(x), t.x, bits);
  acb_hypgeom_pfq_direct(sum, above, 1, below, 1, x, terms, bits);
  power_term(result, t, bits);
  arb_mul(result, result, acb_realref(sum), bits);
  arb_div(result, result, t.a, bits);
  _acb_vec_clear(v, 4);
}

// The density at x - h e x y over that at x is (1 - h e y)^(a - 1) (1 + h e x)^(b - 1). The parts
// of the logarithm that are linear in h are kept apart, since they cancel.
typedef struct {
  arb_ptr powers, rates, slope;
} Density;

static int density(acb_ptr result, const acb_t h, void *parameters, slong order, slong bits) {
  (void)order;
  const Density *d = parameters;
  acb_ptr w = _acb_vec_init(2), curve = w + 1;
  mag_t size;
  mag_init(size);
  acb_mul_arb(result, h, d->slope, bits);
  for (int side = 0; side < 2; side++) {
    acb_mul_arb(w, h, d->rates + side, bits);
    acb_get_mag(size, w);
    if (mag_cmp_2exp_si(size, -1) > 0) {
      acb_indeterminate(curve);
    } else if (acb_rel_accuracy_bits(w) < 20 || mag_cmp_2exp_si(size, -bits) < 0) {
      // ln(1 + w) - w is within |w|^3 of -w^2 / 2, and that form does not widen a wide ball.
      acb_sqr(curve, w, bits);
      acb_div_si(curve, curve, -2, bits);
      mag_pow_ui(size, size, 3);
      acb_add_error_mag(curve, size);
    } else {
      acb_log1p(curve, w, bits);
      acb_sub(curve, curve, w, bits);
    }
    acb_addmul_arb(result, curve, d->powers + side, bits);
  }
  acb_exp(result, result, bits);
  mag_clear(size);
  _acb_vec_clear(w, 2);
  return 0;
}

// For large shapes, and an x below the mean. h counts standard deviations.
static void tail_by_integral(arb_t result, Tail t, slong goal) {
  slong bits = 2 * goal + 30;
  arb_ptr v = _arb_vec_init(6), e = v + 5;
  Density d = {v, v + 2, v + 4};
  arb_mul(e, t.a, t.y, bits);
  arb_rsqrt(e, e, 20);
  arb_get_mid_arb(e, e);
  arb_sub_ui(d.powers, t.a, 1, EXACT_BITS);
  arb_sub_ui(d.powers + 1, t.b, 1, EXACT_BITS);
  arb_mul(d.rates, e, t.y, EXACT_BITS);
  arb_neg(d.rates, d.rates);
  arb_mul(d.rates + 1, e, t.x, EXACT_BITS);
  arb_dot(d.slope, NULL, 0, d.powers, 1, d.rates, 1, 2, EXACT_BITS);

  acb_ptr z = _acb_vec_init(3), start = z, end = z + 1, integral = z + 2;
  double slope = as_double(d.slope), reach = slope + sqrt(slope * slope + 1.5 * (double)goal);
  acb_set_d(end, reach);
  mag_t error;
  mag_init(error);
  mag_set_ui_2exp_si(error, 1, -goal);
  acb_calc_integrate(integral, density, &d, start, end, goal, error, NULL, bits);
  // The density's logarithm is concave. If it has fallen by 1 at the end, the integral beyond is
  // under the last value times the reach; and if it has not, that error is too large to pass.
  density(start, end, &d, 0, bits);
  acb_mul(start, start, end, bits);
  acb_get_mag(error, start);
  acb_add_error_mag(integral, error);

  power_term(result, t, bits);
  arb_mul(result, result, e, bits);
  arb_mul(result, result, acb_realref(integral), bits);
  mag_clear(error);
  _acb_vec_clear(z, 3);
  _arb_vec_clear(v, 6);
}

static void lower_tail(arb_t result, Tail t, slong bits) {
  below_mean(result, t);
  bool is_above = arb_is_negative(result), takes_opposite = is_above;
  double depth = depth_of_tail(t);
  slong hidden = is_above ? bits : OUT_OF_RANGE_BITS;
  if (depth > (double)hidden) {
    arb_zero(result);
    arb_add_error_2exp_si(result, -hidden);
  } else if (fmin(as_double(t.a), as_double(t.b)) > large_shape) {
    tail_by_integral(result, is_above ? opposite(t) : t, bits - 16);
  } else {
    // 1 less the opposite tail needs as many more bits as cancel. A small b makes the tail small
    // too.
    double b_depth = fmax(0, log2(fmin(as_double(t.a), 1)) - log2(as_double(t.b)));
    slong more_bits = bits + (slong)(b_depth + (is_above ? 0 : depth));
    slong own = 0, other = 0;
    for (slong limit = 64; limit <= MOST_TERMS && own == other; limit *= 4) {
      own = count_terms(t, bits, limit);
      other = count_terms(opposite(t), more_bits, own);
      if (own < limit)
        break;
    }
    takes_opposite = other < own;
    if (takes_opposite)
      tail_by_series(result, opposite(t), other, bits = more_bits);
    else
      tail_by_series(result, t, own, bits);
  }
  if (takes_opposite) {
    arb_sub_ui(result, result, 1, bits);
    arb_neg(result, result);
  }
}

static void either_tail(arb_t result, arb_srcptr x, bool is_upper, slong bits) {
  arb_t y;
  arb_init(y);
  arb_sub_ui(y, x + 2, 1, EXACT_BITS);
  arb_neg(y, y);
  Tail t = {x, x + 1, x + 2, y};
  lower_tail(result, is_upper ? opposite(t) : t, bits);
  arb_clear(y);
}

static void betainc(arb_t result, arb_srcptr x, slong bits) { either_tail(result, x, false, bits); }
static void betaincc(arb_t result, arb_srcptr x, slong bits) { either_tail(result, x, true, bits); }

static long double enclose_tail(const long double *arguments, Format format, bool is_upper) {
  long double a = arguments[0], b = arguments[1], x = arguments[2];
  if (!(a >= 0 && b >= 0 && x >= 0 && x <= 1) || (a == b && (a == 0 || isinf(a))))
    return NAN;
  if (x == 0 || x == 1)
    return (x == 1) != is_upper;
  if (a == 0 || b == 0 || isinf(a) || isinf(b))
    return (a < b) != is_upper;
  return enclose_real(is_upper ? betaincc : betainc, arguments, 3, at_least_float(format));
}

long double enclose_betainc(const long double *x, Format format) {
  return enclose_tail(x, format, false);
}
long double enclose_betaincc(const long double *x, Format format) {
  return enclose_tail(x, format, true);
}

static bool is_pole(long double x) { return x <= 0 && x == floorl(x); }

static int sign_of_gamma(long double x) { return x < 0 && fmodl(floorl(x), 2) != 0 ? -1 : 1; }

// Gamma(a) Gamma(b) / Gamma(a + b). If a is a pole, this is the limit (b - 1)! / (a)_b, whose size
// is B(1 - a - b, b).
static void beta(arb_t result, arb_srcptr x, slong bits) {
  arb_ptr a = _arb_vec_init(2), term = a + 1;
  bool is_limit = is_pole(as_double(x));
  bits += cancelled_bits(x, x + 1);
  arb_set(a, x);
  if (is_limit) {
    arb_add(a, a, x + 1, EXACT_BITS);
    arb_sub_ui(a, a, 1, EXACT_BITS);
    arb_neg(a, a);
  }
  arb_add(term, a, x + 1, EXACT_BITS);
  arb_rgamma(result, term, bits);
  arb_gamma(term, a, bits);
  arb_mul(result, result, term, bits);
  arb_gamma(term, x + 1, bits);
  arb_mul(result, result, term, bits);
  if (is_limit && fmod(as_double(x + 1), 2) != 0)
    arb_neg(result, result);
  _arb_vec_clear(a, 2);
}

static void betaln(arb_t result, arb_srcptr x, slong bits) {
  beta(result, x, bits);
  arb_abs(result, result);
  arb_log(result, result, bits);
}

static long double enclose_complete(const long double *x, Format format, bool wants_log) {
  long double a = x[0], b = x[1], special;
  if (!is_pole(a) && (is_pole(b) || b < a))
    a = x[1], b = x[0];
  // The rounded sum less either term gives the other only if it is exact.
  bool sum_is_pole = is_pole(a + b) && a + b - a == b && a + b - b == a;
  bool has_limit = isfinite(a) && isfinite(b) && b == floorl(b) && a + b <= 0;
  if (isnan(a) || isnan(b) || a == INFINITY)
    special = NAN;
  else if (is_pole(a) && (!has_limit || b <= 0))
    special = has_limit && fmodl(b, 2) != 0 ? -INFINITY : INFINITY;
  else if (isinf(b))
    special = a > 0 ? 0 : copysignl(INFINITY, sign_of_gamma(a));
  else if (!is_pole(a) && sum_is_pole)
    special = copysignl(0, sign_of_gamma(a) * sign_of_gamma(b));
  else
    return enclose_real(wants_log ? betaln : beta, (const long double[]){a, b}, 2,
                        at_least_float(format));
  return wants_log ? logl(fabsl(special)) : special;
}

long double enclose_beta(const long double *x, Format format) {
  return enclose_complete(x, format, false);
}
long double enclose_betaln(const long double *x, Format format) {
  return enclose_complete(x, format, true);
}

// For the smaller tail T at x, g is ln(T / target), signed so that it rises with x. `newton` is
// Newton's step toward its root in t = ln(x / (1 - x)), and `bend` is g g'' / g'^2.
typedef struct {
  long double g, newton, bend;
} Miss;

// The step is right to 10 bits, or to 2^-goal. Where T is out of range, only g's sign is known.
static Miss miss_at(const long double *arguments, long double x, slong goal) {
  bool is_upper = arguments[2] > 0.5;
  arb_ptr v = _arb_vec_init(9), target = v + 4, tail = v + 5, g = v + 6, step = v + 7, bend = v + 8;
  MPFR_DECL_INIT(exact, 64);
  mpfr_set_ld(exact, x, MPFR_RNDN);
  arb_set_d(v, (double)arguments[0]);
  arb_set_d(v + 1, (double)arguments[1]);
  arf_set_mpfr(arb_midref(v + 2), exact);
  arb_one(v + 3);
  arb_sub(v + 3, v + 3, v + 2, EXACT_BITS);
  arb_set_d(target, (double)(is_upper ? 1 - arguments[2] : arguments[2]));
  Tail t = {v, v + 1, v + 2, v + 3};
  if (is_upper)
    t = opposite(t);

  long double sign = is_upper ? -1 : 1;
  below_mean(bend, t);
  Miss miss = {arb_is_negative(bend) ? sign : -sign, NAN, 0};
  bool is_in_range = depth_of_tail(t) <= OUT_OF_RANGE_BITS;
  for (slong bits = goal + 25; is_in_range; bits = bits * 7 / 3) {
    if (bits > MOST_BITS) {
      fprintf(stderr, "Arb cannot settle betaincinv at %La %La %La\n", arguments[0], arguments[1],
              arguments[2]);
      exit(2);
    }
    lower_tail(tail, t, bits);
    arb_div(g, tail, target, bits);
    arb_log(g, g, bits);
    power_term(step, t, goal);
    arb_div(step, tail, step, goal);
    below_mean(bend, t);
    arb_mul(bend, bend, step, goal);
    arb_mul(step, step, g, goal);
    if (arb_rel_accuracy_bits(step) >= 10 || mag_cmp_2exp_si(arb_radref(step), -goal) < 0) {
      miss = (Miss){sign * midpoint_of(g), -sign * midpoint_of(step),
                    midpoint_of(g) * (midpoint_of(bend) - 1)};
      break;
    }
  }
  _arb_vec_clear(v, 9);
  return miss;
}

// g is concave in t, so a step that is tiny where g is small ends at the root.
static long double find_quantile(const long double *arguments, slong goal) {
  long double a = arguments[0], b = arguments[1], mean = a / (a + b),
              tolerance = ldexpl(1, (int)-goal);
  // By Chernoff's bound, the tails beyond this are out of range.
  long double spread = a > 1e5 ? 60 / sqrtl(a) : INFINITY;
  long double least = 0x1p-1100L, most = 1 - tolerance / 2;
  long double low = fmaxl(least / 2, mean * (1 - spread)), high = fminl(1, mean * (1 + spread));
  long double x = a > 1e5 ? mean : (a + 1) / (a + b + 2);
  for (int count = 0; high - low > tolerance * high && high > least; count++) {
    x = x < least ? least : x > most ? most : x;
    if (!(x > low && x < high) || count > 30)
      x = sqrtl(low * high);
    Miss miss = miss_at(arguments, x, goal);
    *(miss.g < 0 ? &low : &high) = x;
    if (isnan(miss.newton))
      continue;
    long double step = 2 * miss.newton / (1 + sqrtl(fmaxl(1 - 2 * miss.bend, 0)));
    long double growth = expl(fminl(step, 1000));
    x = x * growth / (1 - x + x * growth);
    if (fabsl(miss.newton) < 1024 * tolerance && fabsl(miss.g) < 0x1p-10)
      return x;
  }
  return (low + high) / 2;
}

long double enclose_betaincinv(const long double *x, Format format) {
  if (!(x[0] > 0 && x[1] > 0 && x[2] >= 0 && x[2] <= 1))
    return NAN;
  if (x[2] == 0 || x[2] == 1)
    return x[2] == 1;
  if (isinf(x[0]) || isinf(x[1]))
    return NAN;
  return find_quantile(x, fraction_width(at_least_float(format)) + 8);
}
