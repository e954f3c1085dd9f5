// tanh in float, with a shorter polynomial than the generic one's. The instructions' documented
// errors alone would not keep the bound where it ends; the measured ones do.
#include <hyperbolic/odd.h>
#include <nm.h>

NM_PUBLIC float nm_tanh_f32(float x) {
  static NM_BANKED const float tanh_terms_f32[] = {-0x1.5553ap-2f, 0x1.10b024p-3f, -0x1.ac8608p-5f,
                                                   0x1.027f84p-6f};
  float a = absolute(x);
  float small = ODD_SERIES(a, tanh_terms_f32), large = tanh_by_exponential(a);
  return flip_sign(a < 0.59f ? small : large, bits_of(x));
}
