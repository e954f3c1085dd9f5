// asinpi, acospi, atanpi and atan2pi: the angle in radians, times 1/pi. The rounded multiples of
// pi/4 give exact quarters.
#include <nm.h>
#include <trig/pi.h>

NM_INLINE float in_half_turns(float radians) { return mul(radians, banked(&one_over_pi_f32)); }
NM_INLINE double in_half_turns(double radians) { return mul(radians, banked(&one_over_pi_f64)); }

NM_PUBLIC float nm_asinpi_f32(float x) { return in_half_turns(nm_asin_f32(x)); }
NM_PUBLIC double nm_asinpi_f64(double x) { return in_half_turns(nm_asin_f64(x)); }

NM_PUBLIC float nm_acospi_f32(float x) { return in_half_turns(nm_acos_f32(x)); }
NM_PUBLIC double nm_acospi_f64(double x) { return in_half_turns(nm_acos_f64(x)); }

NM_PUBLIC float nm_atanpi_f32(float x) { return in_half_turns(nm_atan_f32(x)); }
NM_PUBLIC double nm_atanpi_f64(double x) { return in_half_turns(nm_atan_f64(x)); }

NM_PUBLIC float nm_atan2pi_f32(float y, float x) { return in_half_turns(nm_atan2_f32(y, x)); }
NM_PUBLIC double nm_atan2pi_f64(double y, double x) { return in_half_turns(nm_atan2_f64(y, x)); }
