// The even and odd parts of e^r, for |r| up to just over (ln 2) / 2:
//
//   cosh r = 1 + r^2 cosh_terms(r^2)      sinh r = r + r^3 sinh_terms(r^2)
//
// The last double coefficients have 21 bits, so that a GPU instruction can hold them.
#pragma once

#include <hyperbolic/balanced.h>

static NM_BANKED const double cosh_terms_f64[] = {0x1.000000000000bp-1, 0x1.555555555026cp-5,
                                                  0x1.6c16c1853bb98p-10, 0x1.a0199796f18ddp-16,
                                                  0x1.28af7p-22};
static NM_BANKED const double sinh_terms_f64[] = {0x1.5555555555559p-3, 0x1.111111110f657p-7,
                                                  0x1.a01a01b001f33p-13, 0x1.71ddf814ebf3ep-19,
                                                  0x1.af5f2p-26};

// Whether sinh x and cosh x are infinite or NaN. Then x times the largest power of two is too.
NM_INLINE bool overflows(double x) {
  static NM_BANKED const double last_finite = 0x1.633ce8fb9f87dp9;
  return !(absolute(x) <= banked(&last_finite));
}

// A finite cosh(k ln 2 + r) for a sign of 1, and sinh for -1: 2^(k-1) (e^r +- 4^-k e^-r), with
// k >= 0. `odd` is sinh_terms(r^2). Both exponentials come from the same two parts, so there is no
// division.
NM_INLINE double join_exponentials(Reduced reduced, double odd, int sign) {
  double r = reduced.rest, u = mul(r, r);
  double even = POLYNOMIAL(u, cosh_terms_f64);
  double growth = fma(u, fma(r, odd, even), r);                // e^r - 1
  double decay = fma(u, fma(negate(r), odd, even), negate(r)); // e^-r - 1
  double weight = power_of_two_f64(-2 * balanced(reduced.exponent));
  double falling = fma(weight, decay, weight);
  double sum = add(1.0, sign < 0 ? sub(growth, falling) : add(growth, falling));
  return scale_normal(sum, reduced.exponent - 1);
}
