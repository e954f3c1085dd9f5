// The approximate instructions, as the portable code has them. These are not the GPU's bits, so
// they serve only an estimate whose correct rounding is then made sure of.
#include "../../generic/target/approximate.h"

NM_PUBLIC float plain_nvvm_rcp_approx_ftz_f(float x) { return approx_recip(x); }
NM_PUBLIC double plain_nvvm_rcp_approx_ftz_d(double x) { return approx_recip(x); }
NM_PUBLIC float plain_nvvm_rsqrt_approx_ftz_f(float x) { return approx_rsqrt(x); }
NM_PUBLIC double plain_rsqrt_approx_ftz_f64(double x) { return approx_rsqrt(x); }
NM_PUBLIC float plain_nvvm_sqrt_approx_ftz_f(float x) { return approx_sqrt(x); }
NM_PUBLIC float plain_nvvm_ex2_approx_ftz_f(float x) { return approx_exp2(x); }
NM_PUBLIC float plain_nvvm_lg2_approx_ftz_f(float x) { return approx_log2(x); }
