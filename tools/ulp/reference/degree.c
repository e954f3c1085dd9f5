#include "ulp/reference.h"

enum { WORKING_PRECISION = 128, DEGREES_IN_A_TURN = 360 };

void reference_sindg(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_sinu(e->result[0], e->x[0], DEGREES_IN_A_TURN, MPFR_RNDN));
}

void reference_cosdg(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_cosu(e->result[0], e->x[0], DEGREES_IN_A_TURN, MPFR_RNDN));
}

void reference_tandg(Evaluation *e) {
  round_to_odd(e->result[0], mpfr_tanu(e->result[0], e->x[0], DEGREES_IN_A_TURN, MPFR_RNDN));
}

void reference_cotdg(Evaluation *e) {
  MPFR_DECL_INIT(tangent, WORKING_PRECISION);
  mpfr_tanu(tangent, e->x[0], DEGREES_IN_A_TURN, MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_ui_div(e->result[0], 1, tangent, MPFR_RNDN));
}

void reference_radian(Evaluation *e) {
  MPFR_DECL_INIT(of_degrees, WORKING_PRECISION);
  MPFR_DECL_INIT(of_minutes, WORKING_PRECISION);
  MPFR_DECL_INIT(seconds, WORKING_PRECISION);
  MPFR_DECL_INIT(unit, WORKING_PRECISION);
  mpfr_mul_ui(of_degrees, e->x[0], 3600, MPFR_RNDN);
  mpfr_mul_ui(of_minutes, e->x[1], 60, MPFR_RNDN);
  mpfr_sum(seconds, (mpfr_ptr[]){of_degrees, of_minutes, e->x[2]}, 3, MPFR_RNDN);
  mpfr_const_pi(unit, MPFR_RNDN);
  mpfr_div_ui(unit, unit, 180UL * 3600, MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_mul(e->result[0], seconds, unit, MPFR_RNDN));
}

void reference_sinc(Evaluation *e) {
  if (mpfr_zero_p(e->x[0])) {
    mpfr_set_ui(e->result[0], 1, MPFR_RNDN);
    return;
  }
  MPFR_DECL_INIT(sine, WORKING_PRECISION);
  MPFR_DECL_INIT(angle, WORKING_PRECISION);
  mpfr_sinpi(sine, e->x[0], MPFR_RNDN);
  mpfr_const_pi(angle, MPFR_RNDN);
  mpfr_mul(angle, angle, e->x[0], MPFR_RNDN);
  round_to_odd(e->result[0], mpfr_div(e->result[0], sine, angle, MPFR_RNDN));
}
