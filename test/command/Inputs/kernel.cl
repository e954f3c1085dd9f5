#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void evaluate(global float *x, global half *h) {
  size_t i = get_global_id(0);
  x[i] = log(x[i]) + (float)exp2(h[i]);
}
