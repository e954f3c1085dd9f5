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

// CUDA serves no negative order.
NM_PUBLIC float __nv_jnf(int n, float x) { return n < 0 ? NAN_F32 : nm_jn_f32(n, x); }
NM_PUBLIC double __nv_jn(int n, double x) { return n < 0 ? NAN_F64 : nm_jn_f64(n, x); }
NM_PUBLIC float __nv_ynf(int n, float x) { return n < 0 ? NAN_F32 : nm_yn_f32(n, x); }
NM_PUBLIC double __nv_yn(int n, double x) { return n < 0 ? NAN_F64 : nm_yn_f64(n, x); }

NM_PUBLIC float __nv_frsqrt_rn(float x) { return nm_cr_rsqrt_f32(as_caller_reads(x)); }

// To a caller that flushes, zero and the smallest normal number are neighbours.
NM_PUBLIC float __nv_nextafterf(float x, float y) {
  float next = nm_nextafter_f32(as_caller_reads(x), as_caller_reads(y));
  // A test of the magnitude's bits would become an absolute value, which that mode flushes.
  if (CALLER_FLUSHES)
    return is_tiny(x) && (bits_of(next) & 1) ? copy_sign(0x1p-126f, next) : as_caller_reads(next);
  return next;
}
NM_PUBLIC double __nv_nextafter(double x, double y) { return nm_nextafter_f64(x, y); }
