// The second step of a logarithm: ln(1 + f), for 1 + f between sqrt(1/2) and sqrt(2).
#pragma once

#include <core/division.h>

// In float, f + f^2 P(f), with P fitted on -0.293 < f < 0.4143. The term f is exact and the rest is
// under a fifth of the result, so little is added to the last rounding.
NM_INLINE float log1p_near_zero(float f) {
  static NM_BANKED const float log_terms_f32[] = {-0x1.fffffap-2f, 0x1.5556f4p-2f,  -0x1.0004b4p-2f,
                                                  0x1.98d2a8p-3f,  -0x1.5358e8p-3f, 0x1.31825ep-3f,
                                                  -0x1.252096p-3f, 0x1.6618dep-4f};
  return fma(mul(POLYNOMIAL(f, log_terms_f32), f), f, f);
}

// In double such a polynomial would be long, so a quotient shortens it. With s = f / (2 + f), which
// is under 0.1716 in size, and z = s^2,
//
//   ln(1 + f) = 2 atanh s = 2 s + s z P(z),   where P(z) is near 2/3 + 2 z / 5 + 2 z^2 / 7 + ...
//             = f + s (z P(z) - f),           because 2 s = f - s f.
//
// In the second form the rounding errors of s reach only the smaller term.
static NM_BANKED const double log_terms_f64[] = {
    0x1.5555555555592p-1, 0x1.999999997ff15p-2, 0x1.24924941e1efep-2, 0x1.c71c52138216dp-3,
    0x1.74663d27cea65p-3, 0x1.39a1e165cd8cdp-3, 0x1.2f0412c7d537fp-3};

NM_INLINE double log1p_near_zero(double f) {
  double s = quotient_near_one(f, add(f, 2.0));
  double z = mul(s, s);
  return fma(s, fma(z, POLYNOMIAL(z, log_terms_f64), negate(f)), f);
}
