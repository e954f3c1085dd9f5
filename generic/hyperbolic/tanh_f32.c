// tanh in float: a polynomial below 1, and the exponential from there on.
#include <hyperbolic/odd.h>
#include <nm.h>

NM_PUBLIC float nm_tanh_f32(float x) {
  static NM_BANKED const float tanh_terms_f32[] = {-0x1.55546cp-2f, 0x1.10ecb2p-3f,
                                                   -0x1.b641dcp-5f, 0x1.4d8f32p-6f,
                                                   -0x1.9a297p-8f,  0x1.155a94p-10f};
  float a = absolute(x);
  float small = ODD_SERIES(a, tanh_terms_f32), large = tanh_by_exponential(a);
  return flip_sign(a < 1.0f ? small : large, bits_of(x));
}
