// native_sin and native_cos are the special-function unit's.
#include <nm.h>

NM_PUBLIC float nm_native_sin_f32(float x) { return __nvvm_sin_approx_ftz_f(x); }
NM_PUBLIC float nm_native_cos_f32(float x) { return __nvvm_cos_approx_ftz_f(x); }
