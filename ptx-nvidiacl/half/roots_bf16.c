// bfloat16 roots and reciprocals. None lies as near to a midpoint as the instructions' documented
// error.
#include <half/forms.h>

NM_INLINE float sqrt_for_bf16(float x) {
  bool is_small = absolute(x) < 0x1p-126f;
  float root = approx_sqrt(is_small ? mul(x, 0x1p24f) : x);
  return is_small ? mul(root, 0x1p-12f) : root;
}

// Without .ftz these take subnormals.
NM_INLINE float rsqrt_for_bf16(float x) {
  return PTX(float, "f", "rsqrt.approx.f32 %0, %1;", "f"(x));
}
NM_INLINE float recip_for_bf16(float x) {
  return PTX(float, "f", "rcp.approx.f32 %0, %1;", "f"(x));
}

ROUNDED_FORMS(bf16, sqrt, sqrt_for_bf16)
ROUNDED_FORMS(bf16, rsqrt, rsqrt_for_bf16)
ROUNDED_FORMS(bf16, recip, recip_for_bf16)
