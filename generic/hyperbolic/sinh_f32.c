// sinh in float, by the method of sinh_cosh_f64.c.
#include <hyperbolic/balanced.h>
#include <nm.h>

static const float cosh_terms_f32[] = {0x1p-1f, 0x1.5554e2p-5f, 0x1.6d5402p-10f};
static const float sinh_terms_f32[] = {0x1.5554aep-3f, 0x1.12296ep-7f};

NM_PUBLIC float nm_sinh_f32(float x) {
  ReducedFloat reduced = reduce_by_ln2(bounded_size(x));
  int k = balanced(reduced.exponent);
  float up = power_of_two_f32(k - 1), down = power_of_two_f32(-k - 1);
  float sinh_k = sub(up, down), cosh_k = add(up, down);
  float r = reduced.rest, u = mul(r, r);
  float sinh_r = fma(mul(r, u), POLYNOMIAL(u, sinh_terms_f32), r);
  float cosh_r_less_one = mul(u, POLYNOMIAL(u, cosh_terms_f32));
  float sum = add(sinh_k, fma(cosh_k, sinh_r, mul(sinh_k, cosh_r_less_one)));
  return mul(sum, flip_sign(power_of_two_f32(reduced.exponent - k), bits_of(x)));
}
