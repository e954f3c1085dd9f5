// libdevice's views of a number's bits, and its conversions to and from half.
#include <nm.h>

NM_PUBLIC int32_t __nv_float_as_int(float x) { return (int32_t)bits_of(x); }
NM_PUBLIC uint32_t __nv_float_as_uint(float x) { return bits_of(x); }
NM_PUBLIC float __nv_int_as_float(int32_t bits) { return as_f32(bits); }
NM_PUBLIC float __nv_uint_as_float(uint32_t bits) { return as_f32(bits); }
NM_PUBLIC int64_t __nv_double_as_longlong(double x) { return (int64_t)bits_of(x); }
NM_PUBLIC double __nv_longlong_as_double(int64_t bits) { return as_f64(bits); }

NM_PUBLIC uint32_t __nv_double2hiint(double x) { return high_word(x); }
NM_PUBLIC uint32_t __nv_double2loint(double x) { return low_word(x); }
NM_PUBLIC double __nv_hiloint2double(uint32_t high, uint32_t low) { return from_words(high, low); }

NM_PUBLIC uint16_t __nv_float2half_rn(float x) { return bits_of(to_f16(x)); }
NM_PUBLIC float __nv_half2float(uint16_t bits) { return to_f32(as_f16(bits)); }

// The tag may choose among NaNs, and here chooses nothing.
NM_PUBLIC float __nv_nanf(const char *tag [[maybe_unused]]) { return NAN_F32; }
NM_PUBLIC double __nv_nan(const char *tag [[maybe_unused]]) { return NAN_F64; }
