// Functions that read a subnormal argument's bits through a mask.
#include <nativemath.h>

void read_subnormals(float *x) {
  x[0] = nm_fmod_f32(x[0], x[1]);
  x[2] = nm_remainder_f32(x[2], x[3]);
  x[4] = nm_betainc_f32(x[4], x[5], x[6]);
}
