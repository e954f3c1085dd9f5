// native_tan divides native_sin by native_cos, so its error grows toward the poles.
#include <nm.h>

NM_PUBLIC float nm_native_tan_f32(float x) {
  return nm_native_divide_f32(nm_native_sin_f32(x), nm_native_cos_f32(x));
}
