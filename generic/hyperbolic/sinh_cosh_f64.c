// sinh and cosh in double. With |x| = k ln 2 + r, the addition formulas need only 2^k, 2^-k and the
// even and odd parts of e^r: there is no division, and a small argument (k = 0) needs no path of
// its own.
#include <hyperbolic/balanced.h>
#include <nm.h>
#include <target/constant_bank.h>

// cosh r = 1 + r^2 cosh_terms(r^2) and sinh r = r + r^3 sinh_terms(r^2)
static NM_BANKED const double cosh_terms_f64[] = {0x1.000000000000bp-1, 0x1.555555555026cp-5,
                                                  0x1.6c16c1853bb98p-10, 0x1.a0199796f18ddp-16,
                                                  0x1.28af7p-22};
static NM_BANKED const double sinh_terms_f64[] = {0x1.5555555555559p-3, 0x1.111111110f657p-7,
                                                  0x1.a01a01b001f33p-13, 0x1.71ddf814ebf3ep-19,
                                                  0x1.af5f2p-26};

NM_PUBLIC double nm_sinh_f64(double x) {
  ReducedDouble reduced = reduce_by_ln2(bounded_size(x));
  int k = balanced(reduced.exponent);
  double up = power_of_two_f64(k - 1), down = power_of_two_f64(-k - 1);
  double sinh_k = sub(up, down), cosh_k = add(up, down);
  double r = reduced.rest, u = mul(r, r);
  double curvature = fma(mul(cosh_k, r), POLYNOMIAL(u, sinh_terms_f64),
                         mul(sinh_k, POLYNOMIAL(u, cosh_terms_f64)));
  double sum = add(sinh_k, fma(cosh_k, r, mul(u, curvature)));
  return mul(sum, flip_sign(power_of_two_f64(reduced.exponent - k), high_word(x)));
}

NM_PUBLIC double nm_cosh_f64(double x) {
  ReducedDouble reduced = reduce_by_ln2(bounded_size(x));
  int k = balanced(reduced.exponent);
  double up = power_of_two_f64(k - 1), down = power_of_two_f64(-k - 1);
  double r = reduced.rest, u = mul(r, r);
  double even = POLYNOMIAL(u, cosh_terms_f64), odd = POLYNOMIAL(u, sinh_terms_f64);
  double growth = fma(u, fma(r, odd, even), r), decay = fma(u, fma(-r, odd, even), -r);
  double sum = add(up, fma(up, growth, fma(down, decay, down)));
  return mul(sum, power_of_two_f64(reduced.exponent - k));
}
