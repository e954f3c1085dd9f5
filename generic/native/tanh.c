// native_tanh for targets with no instruction for it. The 16-bit forms round this result.
#include <native/tanh.h>

NM_PUBLIC float nm_native_tanh_f32(float x) { return tanh_from_exp2(x); }
