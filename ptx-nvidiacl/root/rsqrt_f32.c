// The instruction alone, in the form that scales subnormal arguments. It leans on the hardware
// being better than documented: PTX allows 2.14 ULP, and the bound is OpenCL's 2.
#include <nm.h>

NM_PUBLIC float nm_rsqrt_f32(float x) {
  return PTX(float, "f", "rsqrt.approx.f32 %0, %1;", "f"(x));
}
