// The approximation and one Newton step: its documented error alone is just over OpenCL's limit.
#include <nm.h>
#include <root/newton.h>

NM_PUBLIC float nm_rsqrt_f32(float x) {
  if (rarely(!is_moderate(x))) {
    float scaled = mul(x, 0x1p96f);
    return is_moderate(scaled) ? mul(moderate_rsqrt(scaled), 0x1p48f) : approx_rsqrt(scaled);
  }
  return moderate_rsqrt(x);
}
