// Reciprocals and square roots, straight from the target's approximations.
#include <nm.h>

NM_PUBLIC float nm_native_recip_f32(float x) { return approx_recip(x); }
NM_PUBLIC float nm_native_divide_f32(float x, float y) { return mul(x, approx_recip(y)); }
NM_PUBLIC float nm_native_rsqrt_f32(float x) { return approx_rsqrt(x); }
NM_PUBLIC float nm_native_sqrt_f32(float x) { return approx_sqrt(x); }
