// The special-function unit. The .ftz forms are one machine instruction; the others add scaling.
#pragma once

#include <target/ptx.h>

NM_INLINE float approx_recip(float x) { return __nvvm_rcp_approx_ftz_f(x); }
NM_INLINE double approx_recip(double x) { return __nvvm_rcp_approx_ftz_d(x); }
NM_INLINE float approx_rsqrt(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
NM_INLINE float approx_sqrt(float x) { return __nvvm_sqrt_approx_ftz_f(x); }
NM_INLINE float approx_exp2(float x) { return __nvvm_ex2_approx_ftz_f(x); }
NM_INLINE float approx_log2(float x) { return __nvvm_lg2_approx_ftz_f(x); }

// Not every LLVM that reads this library has the intrinsic.
NM_INLINE double approx_rsqrt(double x) {
  return PTX(double, "d", "rsqrt.approx.ftz.f64 %0, %1;", "d"(x));
}
