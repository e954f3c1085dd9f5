// AMD's transcendental unit. Its float instructions are documented to 1 ULP and flush subnormals.
#pragma once

#include <target/fence.h>

NM_INLINE float approx_recip(float x) { return fence(__builtin_amdgcn_rcpf(x)); }
NM_INLINE double approx_recip(double x) { return fence(__builtin_amdgcn_rcp(x)); }
NM_INLINE float approx_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }
NM_INLINE double approx_rsqrt(double x) { return __builtin_amdgcn_rsq(x); }
NM_INLINE float approx_sqrt(float x) { return fence(__builtin_amdgcn_sqrtf(x)); }
NM_INLINE float approx_exp2(float x) { return __builtin_amdgcn_exp2f(x); }
NM_INLINE float approx_log2(float x) { return __builtin_amdgcn_logf(x); }
