// bfloat16 roots and reciprocals. None lies as near to a midpoint as the instructions' documented
// error, and without .ftz they take subnormals.
#include <half/forms.h>

NM_INLINE float sqrt_for_bf16(float x) {
  return PTX(float, "f", "sqrt.approx.f32 %0, %1;", "f"(x));
}
NM_INLINE float rsqrt_for_bf16(float x) {
  return PTX(float, "f", "rsqrt.approx.f32 %0, %1;", "f"(x));
}
NM_INLINE float recip_for_bf16(float x) {
  return PTX(float, "f", "rcp.approx.f32 %0, %1;", "f"(x));
}

ROUNDED_FORMS(bf16, sqrt, sqrt_for_bf16)
ROUNDED_FORMS(bf16, rsqrt, rsqrt_for_bf16)
ROUNDED_FORMS(bf16, recip, recip_for_bf16)
