// atanh x = k ln(2) / 2 + atanh s, where s = ((1 + x) - 2^k (1 - x)) / ((1 + x) + 2^k (1 - x)).
// The difference of the bits of 1 + x and 1 - x gives k, with a bias that keeps it zero, and s = x,
// until the result reaches 1/4. Then -0.12 < s < 0.283.
#include <log/core.h>
#include <nm.h>
#include <target/constant_bank.h>

// Close to 1, 2^k + 1 is no longer exact. The plain formula is accurate there, and also gives the
// pole and the NaN beyond it.
NM_RARE double atanh_by_log(double a) {
  return mul(nm_log_f64(divide(add(1.0, a), sub(1.0, a))), 0.5);
}

NM_PUBLIC double nm_atanh_f64(double x) {
  static NM_BANKED const double atanh_series_f64[] = {
      0x1.5555555555582p-2, 0x1.999999998ec16p-3, 0x1.2492492bd2a2ap-3,
      0x1.c71c6d078ecdbp-4, 0x1.745df7e2cc756p-4, 0x1.3afab90974391p-4,
      0x1.12c3d00c96c18p-4, 0x1.bebd9p-5,         0x1.3893cp-4};
  double a = absolute(x);
  int k = (int32_t)(high_word(add(1.0, a)) - high_word(sub(1.0, a)) + (1 << 18)) >> 20;
  double power = power_of_two_f64(k);
  double more = add(1.0, power), less = sub(1.0, power);
  double denominator = fma(a, less, more);
  double inverse = approx_recip(denominator);
  double error = fma(-denominator, inverse, 1.0);
  double s = mul(fma(a, more, less), fma(fma(error, error, error), inverse, inverse));
  double u = mul(s, s);
  double rest = fma(mul(u, POLYNOMIAL(u, atanh_series_f64)), s, s);
  double y = fma((double)k, ln2_f64 / 2, rest);
  return flip_sign(rarely(a >= 1.0 - 0x1p-21) ? atanh_by_log(a) : y, high_word(x));
}
