// exp2 in float is the approximation, with subnormal results computed 2^64 times too large.
#include <nm.h>

NM_PUBLIC float nm_exp2_f32(float x) {
  bool subnormal = x < -126.0f;
  float power = approx_exp2(subnormal ? add(x, 64.0f) : x);
  return subnormal ? mul(power, 0x1p-64f) : power;
}
