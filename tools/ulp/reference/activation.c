#include "ulp/reference.h"

// Enough to see x^2 beside the least bfloat16 x.
enum { PRECISION = 192 };

// Beyond this, a product of x and a gate is x or has underflowed.
static const double saturation = 2000;

static void sigmoid(mpfr_ptr result, mpfr_srcptr z) {
  mpfr_neg(result, z, MPFR_RNDN);
  mpfr_exp(result, result, MPFR_RNDN);
  mpfr_add_ui(result, result, 1, MPFR_RNDN);
  mpfr_ui_div(result, 1, result, MPFR_RNDN);
}

static void logistic_gate(mpfr_ptr result, Evaluation *e) { sigmoid(result, e->x[0]); }

static void cubic_gate(mpfr_ptr result, Evaluation *e) {
  mpfr_srcptr x = e->x[0];
  MPFR_DECL_INIT(z, PRECISION);
  mpfr_sqr(z, x, MPFR_RNDN);
  mpfr_mul_ui(z, z, 44715, MPFR_RNDN);
  mpfr_div_ui(z, z, 1000000, MPFR_RNDN);
  mpfr_fma(z, z, x, x, MPFR_RNDN);
  mpfr_const_pi(result, MPFR_RNDN);
  mpfr_ui_div(result, 8, result, MPFR_RNDN);
  mpfr_sqrt(result, result, MPFR_RNDN);
  mpfr_mul(z, z, result, MPFR_RNDN);
  sigmoid(result, z);
}

static void set_gated(Evaluation *e, void (*gate)(mpfr_ptr, Evaluation *)) {
  MPFR_DECL_INIT(value, PRECISION);
  if (mpfr_get_d(e->x[0], MPFR_RNDN) < -saturation) {
    mpfr_set_zero(e->result[0], -1);
    return;
  }
  gate(value, e);
  mpfr_mul(value, value, e->x[0], MPFR_RNDN);
  set_result(e->result[0], value);
}

void reference_sigmoid(Evaluation *e) {
  MPFR_DECL_INIT(value, PRECISION);
  sigmoid(value, e->x[0]);
  set_result(e->result[0], value);
}

void reference_silu(Evaluation *e) { set_gated(e, logistic_gate); }
void reference_gelu_tanh(Evaluation *e) { set_gated(e, cubic_gate); }

// max(x, 0) + log(1 + exp(-|x|)), which cannot overflow.
void reference_softplus(Evaluation *e) {
  MPFR_DECL_INIT(value, PRECISION);
  mpfr_setsign(value, e->x[0], true, MPFR_RNDN);
  mpfr_exp(value, value, MPFR_RNDN);
  mpfr_log1p(value, value, MPFR_RNDN);
  if (!mpfr_signbit(e->x[0]))
    mpfr_add(value, value, e->x[0], MPFR_RNDN);
  set_result(e->result[0], value);
}

Reference reference_normcdf;

// Near zero, normcdf's 64 bits would lose the term that breaks a tie, so there it is a series.
static void normal_gate(mpfr_ptr result, Evaluation *e) {
  if (!mpfr_regular_p(e->x[0]) || mpfr_get_exp(e->x[0]) > -40) {
    reference_normcdf(e);
    mpfr_set(result, e->result[0], MPFR_RNDN);
    return;
  }
  mpfr_const_pi(result, MPFR_RNDN);
  mpfr_mul_2ui(result, result, 1, MPFR_RNDN);
  mpfr_rec_sqrt(result, result, MPFR_RNDN);
  mpfr_mul(result, result, e->x[0], MPFR_RNDN);
  mpfr_add_d(result, result, 0.5, MPFR_RNDN);
}

void reference_gelu(Evaluation *e) { set_gated(e, normal_gate); }
