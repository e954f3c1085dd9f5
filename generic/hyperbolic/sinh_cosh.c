// sinh and cosh. With |x| = k ln 2 + r, the addition formulas need only 2^k, 2^-k and the even and
// odd parts of e^r: there is no division, and a small argument (k = 0) needs no path of its own.
#include <exp/core.h>
#include <nm.h>
#include <target/constant_bank.h>

// cosh r = 1 + r^2 cosh_terms(r^2) and sinh r = r + r^3 sinh_terms(r^2)
static const float cosh_terms_f32[] = {0x1p-1f, 0x1.5554e2p-5f, 0x1.6d5402p-10f};
static const float sinh_terms_f32[] = {0x1.5554aep-3f, 0x1.12296ep-7f};
static NM_BANKED const double cosh_terms_f64[] = {0x1.000000000000bp-1, 0x1.555555555026cp-5,
                                                  0x1.6c16c1853bb98p-10, 0x1.a0199796f18ddp-16,
                                                  0x1.28af7p-22};
static NM_BANKED const double sinh_terms_f64[] = {0x1.5555555555559p-3, 0x1.111111110f657p-7,
                                                  0x1.a01a01b001f33p-13, 0x1.71ddf814ebf3ep-19,
                                                  0x1.af5f2p-26};

// Past this k, 2^-k no longer counts beside 2^k. The rest of k goes into a last product, which
// overflows when the result does.
enum { LARGEST_BALANCED_EXPONENT = 40 };

NM_INLINE int balanced(int k) {
  return k < LARGEST_BALANCED_EXPONENT ? k : LARGEST_BALANCED_EXPONENT;
}

// |x|, or a number that overflows just the same. NaN is kept.
NM_INLINE float bounded_size(float x) { return absolute(x) > 90.0f ? 90.0f : absolute(x); }
NM_INLINE double bounded_size(double x) {
  return from_words(absolute(x) > 711.0 ? high_word(711.0) : high_word(x) & 0x7fffffff,
                    low_word(x));
}

NM_PUBLIC float nm_sinh_f32(float x) {
  ReducedFloat reduced = reduce_by_ln2(bounded_size(x));
  int k = balanced(reduced.exponent);
  float up = power_of_two_f32(k - 1), down = power_of_two_f32(-k - 1);
  float sinh_k = sub(up, down), cosh_k = add(up, down);
  float r = reduced.rest, u = mul(r, r);
  float sinh_r = fma(mul(r, u), POLYNOMIAL(u, sinh_terms_f32), r);
  float cosh_r_less_one = mul(u, POLYNOMIAL(u, cosh_terms_f32));
  float sum = add(sinh_k, fma(cosh_k, sinh_r, mul(sinh_k, cosh_r_less_one)));
  return mul(sum, flip_sign(power_of_two_f32(reduced.exponent - k), bits_of(x)));
}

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

// In float the approximate reciprocal is good enough for the smaller exponential. A quarter of the
// larger one is finite whenever the result is.
NM_PUBLIC float nm_cosh_f32(float x) {
  ScaledFloat e = exp_scaled(bounded_size(x));
  float quarter = mul(e.value, power_of_two_f32(e.exponent - 2));
  return fma(approx_recip(quarter), 0.125f, add(quarter, quarter));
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
