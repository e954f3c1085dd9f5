// erf in double, within 1.7 ULP, in one path: erf a = 1 - e^(-g), with g = -ln erfc a.
//
// g = a + a (3/16 + P(a) / Q(a)) is smooth, and an error in it reaches the result times e^(-g), so
// it needs few digits where it is large. With -g = k ln 2 + r, the result is (1 - 2^k) - 2^k (e^r -
// 1). For a small argument k is 0, so nothing cancels.
#include <core/quotient.h>
#include <core/range.h>
#include <exp/core.h>
#include <nm.h>

static NM_BANKED const double erf_exponent_f64_numerator[] = {
    -0x1.e4515f7ac925ep-5, 0x1.134c5090c06f9p-1, 0x1.16d5cfd933b44p0,
    0x1.edc0f0fa882a2p-1,  0x1.fcfa7256ae954p-2, 0x1.464a37e2809c2p-3,
    0x1.fc9025780b6b3p-6,  0x1.a7f3a1d8e75f5p-9, 0x1.f0e111b6f211fp-14};
static NM_BANKED const double erf_exponent_f64_denominator[] = {0x1p0,
                                                                0x1.ac5eccaebb88ep0,
                                                                0x1.55654750e3e8cp0,
                                                                0x1.446d71ef14a5fp-1,
                                                                0x1.8354a755b82dfp-3,
                                                                0x1.1a813aaa03792p-5,
                                                                0x1.ba12ea575ae0fp-9,
                                                                0x1.f0f79d8814eb4p-14};
// It only chooses k, so it has the 21 bits that a GPU instruction can hold.
static const double erf_log2_e_f64 = 0x1.71547p0;

NM_PUBLIC double nm_erf_f64(double x) {
  // erfc 6 is under 2^-54, so from there the result rounds to 1.
  double a = magnitude_up_to(x, 6.0);
  double excess = RATIO_PLUS(a, erf_exponent_f64, 0.1875);
  double g = fma(a, excess, a);
  // What rounding took from g. a - g is exact up to a = 1.1, and beyond e^(-g) hides its error.
  double g_tail = fma(a, excess, sub(a, g));
  double shifted = fma(g, -erf_log2_e_f64, INTEGER_SHIFT_F64);
  // One word of ln 2 is enough: its error grows as k, but is scaled by 2^k.
  double r = fma(sub(shifted, INTEGER_SHIFT_F64), -LN_2_F64, negate(g));
  double scale = power_of_two(shifted_integer(shifted));
  double expm1_r = add(r, fma(mul(r, r), exp_quadratic_part(r), negate(g_tail)));
  return flip_sign(fma(negate(scale), expm1_r, sub(1.0, scale)), high_word(x));
}
