// Stirling's formula, with Binet's function mu for its remainder:
//   Gamma(z) = sqrt(2 pi / z) z^z e^(mu(z) - z).
// mu falls from 0.081 at z = 1 towards zero, as 1 / (12 z). binet.sollya prints the constants.
#pragma once

#include <core/quotient.h>
#include <nm.h>

static const float two_pi_f32 = 0x1.921fb6p2f;
static const double two_pi_f64 = 0x1.921fb54442d18p2;
static const float root_two_pi_f32 = 0x1.40d932p1f;
static const double root_two_pi_f64 = 0x1.40d931ff62706p1;

// mu(1 / w) + addend, for w up to 1. The fit leaves 2^-29.5 in float and 2^-54.2 in double.
NM_INLINE float binet_plus(float w, float addend) {
  static NM_BANKED const float binet_f32[] = {0x1.55554p-4f,    0x1.7e50fcp-20f, -0x1.6ccd2p-9f,
                                              -0x1.5dbeacp-16f, 0x1.060812p-10f, -0x1.387314p-11f,
                                              0x1.0ad13p-13f};
  return fma(w, POLYNOMIAL(w, binet_f32), addend);
}

NM_INLINE double binet_plus(double w, double addend) {
  static NM_BANKED const double binet_f64_numerator[] = {
      0x1.5555555554d9ep-4, 0x1.53bceef62a463p-2, 0x1.846401a71feefp-1, 0x1.e3b7c2cfb0a1fp-1,
      0x1.6b03e6610e165p-1, 0x1.1b05b1b2d02e6p-2, 0x1.7ae458e58bcfep-5, 0x1.37807d626066p-11};
  static NM_BANKED const double binet_f64_denominator[] = {0x1p0,
                                                           0x1.fd9b66712180cp1,
                                                           0x1.245c125016cb8p3,
                                                           0x1.6f08fb4e28b62p3,
                                                           0x1.19b3b89a5111dp3,
                                                           0x1.d49d9f54bc3c3p1,
                                                           0x1.89967944c0296p-1,
                                                           0x1.85eed6a1ee1ffp-5};
  return fma(mul(w, POLYNOMIAL(w, binet_f64_numerator)),
             reciprocal(POLYNOMIAL(w, binet_f64_denominator)), addend);
}

// mu(p) + mu(q) - mu(r), from the three reciprocals.
NM_INLINE Real binet_of_beta(Real over_p, Real over_q, Real over_r) {
  return binet_plus(over_p, binet_plus(over_q, negate(binet_plus(over_r, 0))));
}
