// atanh in float, by the method of atanh_f64.c.
#include <hyperbolic/odd.h>
#include <nm.h>

NM_RARE float atanh_by_log(float a) {
  return mul(nm_log_f32(divide(add(1.0f, a), sub(1.0f, a))), 0.5f);
}

NM_PUBLIC float nm_atanh_f32(float x) {
  static NM_BANKED const float atanh_series_f32[] = {0x1.55554p-2f, 0x1.99ad74p-3f, 0x1.21b664p-3f,
                                                     0x1.0c62dap-3f};
  float a = absolute(x);
  uint32_t scaled_k = (bits_of(add(1.0f, a)) - bits_of(sub(1.0f, a)) + (1 << 21)) & 0xff800000;
  float power = as_f32(bits_of(1.0f) + scaled_k);
  float more = add(1.0f, power), less = sub(1.0f, power);
  float s = mul(fma(a, more, less), approx_recip(fma(a, less, more)));
  float rest = ODD_SERIES(s, atanh_series_f32);
  float y = fma((float)(int32_t)scaled_k, LN_2_F32 * 0x1p-24f, rest);
  return flip_sign(rarely(a >= 1.0f - 0x1p-21f) ? atanh_by_log(a) : y, bits_of(x));
}
