// sinh in float, by the addition formula. With |x| = K + r and K = k ln 2,
//
//   sinh |x| = sinh K + (cosh K sinh r + sinh K (cosh r - 1)),
//
// where sinh K and cosh K are 2^(k-1) -+ 2^(-k-1). There is no division, and a small argument needs
// no path of its own: k = 0 leaves sinh r. The bound is 2.9 ULP, for all x.
#include <hyperbolic/balanced.h>
#include <nm.h>

// The bracket above, for |r| up to just over (ln 2) / 2.
NM_INLINE float growth_over(float r, float sinh_k, float cosh_k) {
  static const float cosh_terms_f32[] = {0x1p-1f, 0x1.5554e2p-5f, 0x1.6d5402p-10f};
  static const float sinh_terms_f32[] = {0x1.5554aep-3f, 0x1.12296ep-7f};
  float u = mul(r, r);
  float sinh_r = fma(mul(r, u), POLYNOMIAL(u, sinh_terms_f32), r);
  float cosh_r_less_one = mul(u, POLYNOMIAL(u, cosh_terms_f32));
  return fma(cosh_k, sinh_r, mul(sinh_k, cosh_r_less_one));
}

NM_PUBLIC float nm_sinh_f32(float x) {
  Reduced reduced = reduce_by_ln2(bounded_size(x));
  int k = balanced(reduced.exponent);
  float up = power_of_two(k - 1), down = power_of_two(-k - 1);
  float sinh_k = sub(up, down), cosh_k = add(up, down);
  float sum = add(sinh_k, growth_over(reduced.rest, sinh_k, cosh_k));
  return mul(sum, flip_sign(power_of_two(reduced.exponent - k), bits_of(x)));
}
