// The gamma family. MPFR's own functions are slow, so they serve only for the special values and
// the factorials. The rest is the recurrence up to SERIES_START and Stirling's series, with
// reflection.
#include "ulp/reference.h"

// The series is good to 2^-130, which leaves 64 bits next to a zero.
enum { PRECISION = 190, SERIES_START = 24, TERMS = 20 };

// Past this, gamma is beyond every format's range.
enum { FAR = 1000 };

// B(2k) / 2k = 2 (-1)^(k + 1) (2k - 1)! zeta(2k) / (2 pi)^2k
static void set_bernoulli_term(mpfr_ptr term, unsigned long k) {
  MPFR_DECL_INIT(factor, PRECISION);
  mpfr_zeta_ui(term, 2 * k, MPFR_RNDN);
  mpfr_fac_ui(factor, 2 * k - 1, MPFR_RNDN);
  mpfr_mul(term, term, factor, MPFR_RNDN);
  mpfr_const_pi(factor, MPFR_RNDN);
  mpfr_mul_2ui(factor, factor, 1, MPFR_RNDN);
  mpfr_pow_ui(factor, factor, 2 * k, MPFR_RNDN);
  mpfr_div(term, term, factor, MPFR_RNDN);
  mpfr_mul_si(term, term, k % 2 ? 2 : -2, MPFR_RNDN);
}

// The sum of B(2k) / (2k z^2k) for digamma; each term is divided by 2k - 1 for its integral.
static void sum_series(mpfr_ptr sum, mpfr_srcptr z, bool integrated) {
  static _Thread_local mpfr_t terms[2][TERMS];
  static _Thread_local bool ready;
  for (unsigned long k = 0; !ready && k < TERMS; k++) {
    mpfr_inits2(PRECISION, terms[0][k], terms[1][k], (mpfr_ptr)NULL);
    set_bernoulli_term(terms[0][k], k + 1);
    mpfr_div_ui(terms[1][k], terms[0][k], 2 * k + 1, MPFR_RNDN);
  }
  ready = true;
  MPFR_DECL_INIT(step, PRECISION);
  mpfr_sqr(step, z, MPFR_RNDN);
  mpfr_ui_div(step, 1, step, MPFR_RNDN);
  mpfr_set_zero(sum, 1);
  for (int k = TERMS - 1; k >= 0; k--) {
    mpfr_add(sum, sum, terms[integrated][k], MPFR_RNDN);
    mpfr_mul(sum, sum, step, MPFR_RNDN);
  }
}

// x, or 1 - x if x is negative.
static void set_reflected(mpfr_ptr z, mpfr_srcptr x) {
  if (mpfr_signbit(x))
    mpfr_ui_sub(z, 1, x, MPFR_RNDN);
  else
    mpfr_set(z, x, MPFR_RNDN);
}

// gamma(x) = factor * e^exponent
static void split_gamma(mpfr_ptr factor, mpfr_ptr exponent, mpfr_srcptr x) {
  MPFR_DECL_INIT(z, PRECISION);
  MPFR_DECL_INIT(term, PRECISION);
  set_reflected(z, x);
  mpfr_set_ui(term, 1, MPFR_RNDN);
  for (; mpfr_cmp_ui(z, SERIES_START) < 0; mpfr_add_ui(z, z, 1, MPFR_RNDN))
    mpfr_mul(term, term, z, MPFR_RNDN);
  mpfr_const_pi(factor, MPFR_RNDN);
  mpfr_mul_2ui(factor, factor, 1, MPFR_RNDN);
  mpfr_div(factor, factor, z, MPFR_RNDN);
  mpfr_sqrt(factor, factor, MPFR_RNDN);
  mpfr_div(factor, factor, term, MPFR_RNDN);

  sum_series(exponent, z, true);
  mpfr_log(term, z, MPFR_RNDN);
  mpfr_add(exponent, exponent, term, MPFR_RNDN);
  mpfr_fms(exponent, exponent, z, z, MPFR_RNDN);
  if (!mpfr_signbit(x))
    return;
  mpfr_neg(exponent, exponent, MPFR_RNDN);
  mpfr_sinpi(term, x, MPFR_RNDN);
  mpfr_mul(factor, factor, term, MPFR_RNDN);
  mpfr_const_pi(term, MPFR_RNDN);
  mpfr_div(factor, term, factor, MPFR_RNDN);
}

static bool is_special(mpfr_srcptr x) {
  return !mpfr_regular_p(x) || (mpfr_integer_p(x) && mpfr_cmp_ui(x, SERIES_START) < 0);
}

void reference_tgamma(Evaluation *e) {
  if (is_special(e->x[0])) {
    round_to_odd(e->result[0], mpfr_gamma(e->result[0], e->x[0], MPFR_RNDN));
    return;
  }
  MPFR_DECL_INIT(factor, PRECISION);
  MPFR_DECL_INIT(exponent, PRECISION);
  MPFR_DECL_INIT(value, 2 * REFERENCE_PRECISION);
  split_gamma(factor, exponent, e->x[0]);
  if (mpfr_cmpabs_ui(e->x[0], FAR) > 0)
    mpfr_set_si(exponent, mpfr_signbit(e->x[0]) ? -2 * FAR : 2 * FAR, MPFR_RNDN);
  mpfr_exp(value, exponent, MPFR_RNDN);
  mpfr_mul(value, value, factor, MPFR_RNDN);
  set_result(e->result[0], value);
}

// The sign is OpenCL's: zero at the poles.
void reference_lgamma_r(Evaluation *e) {
  if (is_special(e->x[0])) {
    int ignored;
    round_to_odd(e->result[0], mpfr_lgamma(e->result[0], &ignored, e->x[0], MPFR_RNDN));
    mpfr_set_si(e->result[1], !mpfr_nan_p(e->x[0]) && mpfr_sgn(e->x[0]) > 0, MPFR_RNDN);
    return;
  }
  MPFR_DECL_INIT(factor, PRECISION);
  MPFR_DECL_INIT(value, PRECISION);
  split_gamma(factor, value, e->x[0]);
  mpfr_set_si(e->result[1], mpfr_sgn(factor), MPFR_RNDN);
  mpfr_abs(factor, factor, MPFR_RNDN);
  mpfr_log(factor, factor, MPFR_RNDN);
  mpfr_add(value, value, factor, MPFR_RNDN);
  set_result(e->result[0], value);
}

void reference_lgamma(Evaluation *e) { reference_lgamma_r(e); }

void reference_digamma(Evaluation *e) {
  if (is_special(e->x[0])) {
    round_to_odd(e->result[0], mpfr_digamma(e->result[0], e->x[0], MPFR_RNDN));
    return;
  }
  MPFR_DECL_INIT(z, PRECISION);
  MPFR_DECL_INIT(term, PRECISION);
  MPFR_DECL_INIT(value, PRECISION);
  set_reflected(z, e->x[0]);
  mpfr_set_zero(value, 1);
  for (; mpfr_cmp_ui(z, SERIES_START) < 0; mpfr_add_ui(z, z, 1, MPFR_RNDN)) {
    mpfr_ui_div(term, 1, z, MPFR_RNDN);
    mpfr_sub(value, value, term, MPFR_RNDN);
  }
  sum_series(term, z, false);
  mpfr_sub(value, value, term, MPFR_RNDN);
  mpfr_d_div(term, 0.5, z, MPFR_RNDN);
  mpfr_sub(value, value, term, MPFR_RNDN);
  mpfr_log(term, z, MPFR_RNDN);
  mpfr_add(value, value, term, MPFR_RNDN);
  if (mpfr_signbit(e->x[0])) {
    mpfr_tanpi(term, e->x[0], MPFR_RNDN);
    mpfr_const_pi(z, MPFR_RNDN);
    mpfr_div(term, z, term, MPFR_RNDN);
    mpfr_sub(value, value, term, MPFR_RNDN);
  }
  set_result(e->result[0], value);
}
