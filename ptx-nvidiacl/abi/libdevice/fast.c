// CUDA's intrinsics (__expf, __sinf, ...). Unlike the native_ functions they keep subnormals,
// unless the caller flushes.
#include <abi/libdevice/flush.h>
#include <core/constants.h>
#include <nm.h>

NM_INLINE float fast_exp2(float x) {
  if (CALLER_FLUSHES)
    return approx_exp2(x);
  return PTX(float, "f", "ex2.approx.f32 %0, %1;", "f"(x));
}

NM_PUBLIC float __nv_fast_log2f(float x) {
  if (CALLER_FLUSHES)
    return approx_log2(x);
  return PTX(float, "f", "lg2.approx.f32 %0, %1;", "f"(x));
}

NM_PUBLIC float __nv_fast_fdividef(float x, float y) {
  if (CALLER_FLUSHES)
    return PTX(float, "f", "div.approx.ftz.f32 %0, %1, %2;", "f"(x), "f"(y));
  return PTX(float, "f", "div.approx.f32 %0, %1, %2;", "f"(x), "f"(y));
}

NM_PUBLIC float __nv_saturatef(float x) {
  if (CALLER_FLUSHES)
    return PTX(float, "f", "cvt.ftz.sat.f32.f32 %0, %1;", "f"(x));
  return PTX(float, "f", "cvt.sat.f32.f32 %0, %1;", "f"(x));
}

NM_PUBLIC float __nv_fast_expf(float x) { return fast_exp2(mul(x, LOG2_E_F32)); }
NM_PUBLIC float __nv_fast_exp10f(float x) { return fast_exp2(mul(x, LOG2_10_F32)); }
NM_PUBLIC float __nv_fast_logf(float x) { return mul(__nv_fast_log2f(x), LN_2_F32); }
NM_PUBLIC float __nv_fast_log10f(float x) { return mul(__nv_fast_log2f(x), LOG10_2_F32); }

NM_PUBLIC float __nv_fast_powf(float x, float y) {
  if (CALLER_FLUSHES)
    return approx_exp2(__nvvm_mul_rn_ftz_f(y, approx_log2(x)));
  return fast_exp2(mul(y, __nv_fast_log2f(x)));
}

NM_PUBLIC float __nv_fast_sinf(float x) { return nm_native_sin_f32(x); }
NM_PUBLIC float __nv_fast_cosf(float x) { return nm_native_cos_f32(x); }
NM_PUBLIC float __nv_fast_tanf(float x) { return nm_native_tan_f32(x); }
NM_PUBLIC float __nv_fast_tanhf(float x) { return nm_native_tanh_f32(x); }

NM_PUBLIC void __nv_fast_sincosf(float x, float *sine, float *cosine) {
  *sine = nm_native_sin_f32(x);
  *cosine = nm_native_cos_f32(x);
}

// The reciprocal of the high word.
NM_PUBLIC double __nv_rcp64h(double x) { return approx_recip(x); }
