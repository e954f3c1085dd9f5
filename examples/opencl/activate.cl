// tanh of eight floats, and 2^x of the same as halves, for each work item.
#include <nativemath/opencl.h>

kernel void activate(global const float *x, global float *tanh_x, global half *exp2_x) {
  size_t i = get_global_id(0);
  float8 values = vload8(i, x);
  vstore8(native_tanh(values), i, tanh_x);

  half8 halves = __builtin_convertvector(values, half8);
  vstore8(native_exp2(halves), i, exp2_x);
}
