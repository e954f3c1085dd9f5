// native_tanh is tanh.approx: for float and half from sm_75, for bfloat16 from sm_90. Older GPUs
// get the generic method, and bfloat16 goes through float.
#include <native/tanh.h>

// LLVM 22 has an intrinsic for the float form. No LLVM has one for the 16-bit forms.
NM_INLINE float tanh_instruction(float x) {
#if __clang_major__ >= 22
  float intrinsic(float) __asm__("llvm.nvvm.tanh.approx.f32");
  return intrinsic(x);
#else
  return PTX(float, "f", "tanh.approx.f32 %0, %1;", "f"(x));
#endif
}

NM_PUBLIC float nm_native_tanh_f32(float x) {
  if (SM_AT_LEAST(75))
    return tanh_instruction(x);
  return tanh_from_exp2(x);
}

NM_PUBLIC f16 nm_native_tanh_f16(f16 x) {
  if (SM_AT_LEAST(75))
    return as_f16(PTX(uint16_t, "h", "tanh.approx.f16 %0, %1;", "h"(bits_of(x))));
  return to_f16(tanh_from_exp2(to_f32(x)));
}

NM_PUBLIC f16x2 nm_native_tanh_f16x2(f16x2 x) {
  if (SM_AT_LEAST(75))
    return as_f16x2(PTX(uint32_t, "r", "tanh.approx.f16x2 %0, %1;", "r"(bits_of(x))));
  return to_f16x2(tanh_from_exp2(to_f32(x.x)), tanh_from_exp2(to_f32(x.y)));
}

NM_PUBLIC bf16 nm_native_tanh_bf16(bf16 x) {
  if (SM_AT_LEAST(90))
    return as_bf16(PTX(uint16_t, "h", "tanh.approx.bf16 %0, %1;", "h"(bits_of(x))));
  return to_bf16(nm_native_tanh_f32(to_f32(x)));
}

NM_PUBLIC bf16x2 nm_native_tanh_bf16x2(bf16x2 x) {
  if (SM_AT_LEAST(90))
    return as_bf16x2(PTX(uint32_t, "r", "tanh.approx.bf16x2 %0, %1;", "r"(bits_of(x))));
  return to_bf16x2(nm_native_tanh_f32(to_f32(x.x)), nm_native_tanh_f32(to_f32(x.y)));
}
