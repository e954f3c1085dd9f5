// The table's functions whose signature or special values differ in CUDA.
#include <abi/libdevice/flush.h>
#include <nm.h>

NM_PUBLIC void __nv_sincosf(float x, float *sine, float *cosine) {
  *sine = nm_sincos_f32(x, cosine);
}
NM_PUBLIC void __nv_sincos(double x, double *sine, double *cosine) {
  *sine = nm_sincos_f64(x, cosine);
}
NM_PUBLIC void __nv_sincospif(float x, float *sine, float *cosine) {
  *sine = nm_sincospi_f32(x, cosine);
}
NM_PUBLIC void __nv_sincospi(double x, double *sine, double *cosine) {
  *sine = nm_sincospi_f64(x, cosine);
}

// OpenCL gives the largest integer for a NaN.
NM_PUBLIC int __nv_ilogbf(float x) { return is_nan(x) ? INT32_MIN : nm_ilogb_f32(x); }
NM_PUBLIC int __nv_ilogb(double x) { return is_nan(x) ? INT32_MIN : nm_ilogb_f64(x); }

// C++'s pow(x, 2) comes here, and the test of the constant costs nothing.
NM_PUBLIC float __nv_powif(float x, int n) { return n == 2 ? mul(x, x) : nm_pown_f32(x, n); }
NM_PUBLIC double __nv_powi(double x, int n) { return n == 2 ? mul(x, x) : nm_pown_f64(x, n); }

NM_PUBLIC float __nv_frsqrt_rn(float x) {
  if (CALLER_FLUSHES)
    return nm_cr_rsqrt_f32(is_tiny(x) ? copy_sign(0.0f, x) : x);
  return nm_cr_rsqrt_f32(x);
}
