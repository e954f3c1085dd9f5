// hypot in float, within 1.05 ULP. It is the generic method, with the larger component scaled into
// [1/2, 1) by the instructions on the exponent.
#include <nm.h>
#include <target/exponent.h>

NM_PUBLIC float nm_hypot_f32(float x, float y) {
  // Infinity counts as larger than NaN.
  bool steep = (int)(absolute(y) > absolute(x)) | (int)is_infinite(y);
  float larger = steep ? y : x, smaller = steep ? x : y;
  int exponent = exponent_of(larger);
  float large = fraction_of(larger), small = times_power_of_two(smaller, -exponent);
  float sum = fma(large, large, mul(small, small));
  // The addition changes only a sum of zero, whose root would be 0 times infinity.
  float inverse = approx_rsqrt(add(sum, 0x1p-90f)), root = mul(sum, inverse);
  root = fma(fma(negate(root), root, sum), mul(inverse, 0.5f), root);
  float result = times_power_of_two(root, exponent);
  return is_infinite(larger) ? absolute(larger) : result;
}
