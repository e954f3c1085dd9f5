// atanh x = k ln(2) / 2 + atanh s, where s = ((1 + x) - 2^k (1 - x)) / ((1 + x) + 2^k (1 - x)).
// The difference of the bits of 1 + x and 1 - x gives k, with a bias that keeps it zero, and s = x,
// until the result reaches 1/4. Then -0.12 < s < 0.283.
#include <log/core.h>
#include <nm.h>
#include <target/constant_bank.h>

// Close to 1, 2^k + 1 is no longer exact. The plain formula is accurate there, and also gives the
// pole and the NaN beyond it.
NM_RARE float atanh_by_log(float a) {
  return mul(nm_log_f32(divide(add(1.0f, a), sub(1.0f, a))), 0.5f);
}
NM_RARE double atanh_by_log(double a) {
  return mul(nm_log_f64(divide(add(1.0, a), sub(1.0, a))), 0.5);
}

NM_PUBLIC float nm_atanh_f32(float x) {
  static const float atanh_series_f32[] = {0x1.55554p-2f, 0x1.99ad74p-3f, 0x1.21b664p-3f,
                                           0x1.0c62dap-3f};
  float a = absolute(x);
  uint32_t scaled_k = (bits_of(add(1.0f, a)) - bits_of(sub(1.0f, a)) + (1 << 21)) & 0xff800000;
  float power = as_f32(bits_of(1.0f) + scaled_k);
  float more = add(1.0f, power), less = sub(1.0f, power);
  float s = mul(fma(a, more, less), approx_recip(fma(a, less, more)));
  float u = mul(s, s);
  float rest = fma(mul(u, POLYNOMIAL(u, atanh_series_f32)), s, s);
  float y = fma((float)(int32_t)scaled_k, LN_2_F32 * 0x1p-24f, rest);
  return copy_sign(rarely(a >= 1.0f - 0x1p-21f) ? atanh_by_log(a) : y, x);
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
  return copy_sign(rarely(a >= 1.0 - 0x1p-21) ? atanh_by_log(a) : y, x);
}
