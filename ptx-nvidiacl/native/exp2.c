// native_exp2 is ex2.approx: for half from sm_75, for bfloat16 from sm_90, and through float
// before.
#include <nm.h>

// Declared by label, because clang's builtins demand the newer GPU while the library is built.
f16 ex2_f16(f16) __asm__("llvm.nvvm.ex2.approx.f16");

#if __clang_major__ >= 22
f16x2 ex2_f16x2(f16x2) __asm__("llvm.nvvm.ex2.approx.v2f16");
bf16 ex2_bf16(bf16) __asm__("llvm.nvvm.ex2.approx.ftz.bf16");
bf16x2 ex2_bf16x2(bf16x2) __asm__("llvm.nvvm.ex2.approx.ftz.v2bf16");
#else
f16x2 ex2_f16x2(f16x2) __asm__("llvm.nvvm.ex2.approx.f16x2");

NM_INLINE bf16 ex2_bf16(bf16 x) {
  return as_bf16(PTX(uint16_t, "h", "ex2.approx.ftz.bf16 %0, %1;", "h"(bits_of(x))));
}
NM_INLINE bf16x2 ex2_bf16x2(bf16x2 x) {
  return as_bf16x2(PTX(uint32_t, "r", "ex2.approx.ftz.bf16x2 %0, %1;", "r"(bits_of(x))));
}
#endif

NM_PUBLIC float nm_native_exp2_f32(float x) { return approx_exp2(x); }

NM_PUBLIC f16 nm_native_exp2_f16(f16 x) {
  if (SM_AT_LEAST(75))
    return ex2_f16(x);
  return to_f16(approx_exp2(to_f32(x)));
}

NM_PUBLIC f16x2 nm_native_exp2_f16x2(f16x2 x) {
  if (SM_AT_LEAST(75))
    return ex2_f16x2(x);
  return to_f16x2(approx_exp2(to_f32(x.x)), approx_exp2(to_f32(x.y)));
}

NM_PUBLIC bf16 nm_native_exp2_bf16(bf16 x) {
  if (SM_AT_LEAST(90))
    return ex2_bf16(x);
  return to_bf16(approx_exp2(to_f32(x)));
}

NM_PUBLIC bf16x2 nm_native_exp2_bf16x2(bf16x2 x) {
  if (SM_AT_LEAST(90))
    return ex2_bf16x2(x);
  return to_bf16x2(approx_exp2(to_f32(x.x)), approx_exp2(to_f32(x.y)));
}
