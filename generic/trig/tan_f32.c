// tan in float: reduce.h takes off a multiple of pi/2, and tan.h has the polynomial. An odd
// quadrant takes the approximate reciprocal as it is. Bound: 4.2 ULP, for every finite argument.
#include <nm.h>
#include <trig/tan.h>

NM_PUBLIC float nm_tan_f32(float x) {
  float shifted = shifted_quadrants(x);
  float r = subtract_two_words(x, sub(shifted, INTEGER_SHIFT), half_pi_f32);
  uint32_t quadrant = bits_of(shifted);
  // subtract_multiple's last step would round r again, and a reciprocal can double that error in
  // ULPs. Its term counts only beside a small r, where the tail is its first coefficient.
  float last_term = mul(x, pi_excess_f32 / tan_tail_f32[0]);
  if (rarely(needs_reduce_huge(x))) {
    ReducedAngle angle = reduce_huge(x);
    r = angle.hi;
    quadrant = angle.quadrant;
    last_term = 0.0f;
  }
  float tangent = tan_near_zero(r, last_term);
  // Bit 31 is never set. With it in the mask, NVIDIA's compiler makes the test one instruction.
  return quadrant & 0x80000001 ? approx_recip(negate(tangent)) : tangent;
}
