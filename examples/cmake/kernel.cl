kernel void evaluate(global float *x) {
  size_t i = get_global_id(0);
  x[i] = native_exp2(x[i]) + log1p(x[i]);
}
