// tan: reduce.h takes off a multiple of pi/2, and tan.h does the rest.
#include <nm.h>
#include <trig/tan.h>

NM_PUBLIC float nm_tan_f32(float x) {
  ReducedF32 angle = reduce_by_half_pi(x);
  float tangent = tan_near_zero(angle.hi);
  // Bit 31 is never set. With it in the mask, NVIDIA's compiler makes the test one instruction.
  return angle.quadrant & 0x80000001 ? approx_recip(-tangent) : tangent;
}

NM_PUBLIC double nm_tan_f64(double x) {
  ReducedF64 angle = reduce_by_half_pi(x);
  return tan_of(angle.hi, angle.quadrant);
}
