// An ordinary OpenCL kernel. Each work-item takes 16 numbers, and makes five rows of 16 results
// and two of 16 integers, at several widths and through pointers to each address space.
kernel void evaluate(global const float16 *inputs, global float *rows, global int16 *integers) {
  size_t item = get_global_id(0);
  float16 x = inputs[item];
  rows += item * 5 * 16;
  integers += item * 2;

  vstore16(frexp(x, &integers[0]), 0, rows);

  vstore8(ldexp(x.lo, -130), 2, rows);
  vstore8(convert_float8(ldexp(convert_double8(x.hi), (int8)-130)), 3, rows);

  local float4 whole[4];
  vstore16((float16)(modf(x.s0123, &whole[0]), modf(x.s4567, &whole[1]), whole[0], whole[1]), 2,
           rows);

  int8 low;
  int4 middle;
  int3 high;
  int last;
  vstore16((float16)(remquo(x.lo, (float8)0.01f, &low), remquo(x.s89ab, (float4)0.01f, &middle),
                     remquo(x.scde, (float3)0.01f, &high), remquo(x.sf, 0.01f, &last)),
           3, rows);
  integers[1] = (int16)(low, middle, high, last);

  vstore16((float16)(tgamma(x.s0), tgamma(x.s12), tgamma(x.s345), tgamma(x.s67), tgamma(x.hi)), 4,
           rows);
}
