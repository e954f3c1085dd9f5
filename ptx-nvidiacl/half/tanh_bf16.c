// bfloat16 tanh. Hopper's tanh.approx.f32 rounds correctly for every argument. PTX promises far
// less, so older GPUs take the portable method.
#include <half/forms.h>
#include <half/tanh.h>

NM_INLINE float hardware_tanh(float x) {
  if (SM_AT_LEAST(90))
    return nm_native_tanh_f32(x);
  return tanh_for_bf16(x);
}

ROUNDED_FORMS(bf16, tanh, hardware_tanh)
