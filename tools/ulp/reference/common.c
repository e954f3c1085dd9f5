#include "common/encode.h"
#include "ulp/reference.h"

enum { WORKING_PRECISION = 128 };

void reference_clamp(Evaluation *e) {
  mpfr_max(e->result[0], e->x[0], e->x[1], MPFR_RNDN);
  mpfr_min(e->result[0], e->result[0], e->x[2], MPFR_RNDN);
}

static void convert_angle(Evaluation *e, bool to_degrees) {
  MPFR_DECL_INIT(degree, WORKING_PRECISION);
  mpfr_const_pi(degree, MPFR_RNDN);
  mpfr_div_ui(degree, degree, 180, MPFR_RNDN);
  round_to_odd(e->result[0],
               (to_degrees ? mpfr_div : mpfr_mul)(e->result[0], e->x[0], degree, MPFR_RNDN));
}

void reference_degrees(Evaluation *e) { convert_angle(e, true); }
void reference_radians(Evaluation *e) { convert_angle(e, false); }

void reference_mix(Evaluation *e) {
  MPFR_DECL_INIT(difference, REFERENCE_PRECISION);
  round_to_odd(difference, mpfr_sub(difference, e->x[1], e->x[0], MPFR_RNDN));
  uint64_t rounded = encode(e->format, mpfr_get_ld(difference, MPFR_RNDN));
  mpfr_set_d(difference, decode_floating(e->format, rounded), MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_fma(e->result[0], difference, e->x[2], e->x[0], MPFR_RNDN));
}

void reference_step(Evaluation *e) {
  mpfr_set_si(e->result[0], !mpfr_less_p(e->x[1], e->x[0]), MPFR_RNDN);
}

void reference_smoothstep(Evaluation *e) {
  MPFR_DECL_INIT(t, WORKING_PRECISION);
  MPFR_DECL_INIT(value, WORKING_PRECISION);
  mpfr_sub(t, e->x[2], e->x[0], MPFR_RNDN);
  mpfr_sub(value, e->x[1], e->x[0], MPFR_RNDN);
  mpfr_div(t, t, value, MPFR_RNDN);
  if (mpfr_sgn(t) <= 0)
    mpfr_set_zero(t, 1);
  if (mpfr_cmp_ui(t, 1) > 0)
    mpfr_set_ui(t, 1, MPFR_RNDN);
  mpfr_mul_si(value, t, -2, MPFR_RNDN);
  mpfr_add_ui(value, value, 3, MPFR_RNDN);
  mpfr_mul(value, value, t, MPFR_RNDN);
  mpfr_mul(value, value, t, MPFR_RNDN);
  set_result(e->result[0], value);
}

void reference_sign(Evaluation *e) {
  if (mpfr_zero_p(e->x[0]))
    mpfr_set(e->result[0], e->x[0], MPFR_RNDN);
  else
    mpfr_set_si(e->result[0], mpfr_sgn(e->x[0]), MPFR_RNDN);
}
