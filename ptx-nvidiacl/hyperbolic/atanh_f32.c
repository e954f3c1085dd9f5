// atanh in float: a polynomial below 1/2, then half the logarithm of
// 2 / (1 - x) - 1, which also gives the pole and the NaN beyond it. The instructions' documented
// errors alone would not keep the bound; the measured ones do.
#include <hyperbolic/odd.h>
#include <nm.h>

NM_PUBLIC float nm_atanh_f32(float x) {
  static NM_BANKED const float atanh_series_f32[] = {0x1.55566p-2f, 0x1.992748p-3f, 0x1.2c6db8p-3f,
                                                     0x1.519f72p-4f, 0x1.743bd2p-3f};
  float a = absolute(x);
  float small = ODD_SERIES(a, atanh_series_f32);
  float large = mul(approx_log2(fma(approx_recip(sub(1.0f, a)), 2.0f, -1.0f)), LN_2_F32 / 2);
  return flip_sign(a < 0.5f ? small : large, bits_of(x));
}
