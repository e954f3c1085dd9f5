// erf in float, within 1.4 ULP. Two forms are computed and one is chosen.
//   Below 1: x + x S(x^2). The leading factor is 2 / sqrt(pi) = 1 + 0.128, so most of it is exact.
//   From 1 on: 1 - c 2^L(|x|), where L is a fit to log2(erfc / c), and c = 41/256 is just above
//   erfc 1. So where erfc counts most, L is near zero and 2^L under 1, and both have small last
//   places.
#include <nm.h>

static const float erf_series_f32[] = {0x1.06eba8p-3f,  -0x1.81273ep-2f, 0x1.ce2cfp-4f,
                                       -0x1.b7f858p-6f, 0x1.53ff96p-8f,  -0x1.a3c97ep-11f,
                                       0x1.48ede6p-14f};
// The fit ends at 4, where erf rounds to 1. The polynomial goes on falling, all the way to
// -infinity, so larger arguments need no clamp.
static const float log2_erfc_f32[] = {0x1.51d61ep1f,   -0x1.9d6458p0f, -0x1.e184bcp-1f,
                                      -0x1.0b26f2p-3f, 0x1.6b63e2p-6f, -0x1.d06986p-10f};

NM_PUBLIC float nm_erf_f32(float x) {
  float a = absolute(x);
  float power = approx_exp2(POLYNOMIAL(a, log2_erfc_f32));
  float large = flip_sign(fma(power, -41.0f / 256, 1.0f), bits_of(x));
  float small = fma(POLYNOMIAL(mul(x, x), erf_series_f32), x, x);
  return a < 1.0f ? small : large;
}
