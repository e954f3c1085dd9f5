// The 16-bit forms that float cannot settle. Beside the zeros above 8 its error is not relative, so
// J and Y go through double.
#include <core/rounding_test.h>
#include <nm.h>

// A tiny argument's J1 and scaled I1 are just under x/2 and its I1 just over, by less than double
// can show, and x/2 may be a rounding tie. A factor too close to 1 to move any other result breaks
// the tie.
static const double just_under = 1.0 - 0x1p-44, just_over = 1.0 + 0x1p-44;

// One copy of each serves both types and every lane.
NM_LONG double shared_j0(double x) { return nm_j0_f64(x); }
NM_LONG double shared_j1(double x) { return mul(nm_j1_f64(x), just_under); }
NM_LONG double shared_y0(double x) { return nm_y0_f64(x); }
NM_LONG double shared_y1(double x) { return nm_y1_f64(x); }

NM_PUBLIC f16 nm_j0_f16(f16 x) { return to_f16(shared_j0(to_f64(x))); }
NM_PUBLIC f16 nm_j1_f16(f16 x) { return to_f16(shared_j1(to_f64(x))); }
NM_PUBLIC f16 nm_y0_f16(f16 x) { return to_f16(shared_y0(to_f64(x))); }
NM_PUBLIC f16 nm_y1_f16(f16 x) { return to_f16(shared_y1(to_f64(x))); }
NM_PUBLIC f16 nm_jn_f16(int n, f16 x) { return to_f16(nm_jn_f64(n, to_f64(x))); }
NM_PUBLIC f16 nm_yn_f16(int n, f16 x) { return to_f16(nm_yn_f64(n, to_f64(x))); }

NM_PUBLIC bf16 nm_j0_bf16(bf16 x) { return to_bf16(shared_j0(to_f64(x))); }
NM_PUBLIC bf16 nm_j1_bf16(bf16 x) { return to_bf16(shared_j1(to_f64(x))); }
NM_PUBLIC bf16 nm_y0_bf16(bf16 x) { return to_bf16(shared_y0(to_f64(x))); }
NM_PUBLIC bf16 nm_y1_bf16(bf16 x) { return to_bf16(shared_y1(to_f64(x))); }
NM_PUBLIC bf16 nm_jn_bf16(int n, bf16 x) { return to_bf16(nm_jn_f64(n, to_f64(x))); }
NM_PUBLIC bf16 nm_yn_bf16(int n, bf16 x) { return to_bf16(nm_yn_f64(n, to_f64(x))); }

NM_RARE bf16 i1_in_double(bf16 x) {
  return to_bf16(mul(nm_cyl_bessel_i1_f64(to_f64(x)), just_over));
}
NM_RARE bf16 i1e_in_double(bf16 x) { return to_bf16(mul(nm_i1e_f64(to_f64(x)), just_under)); }

// The test of the generated forms, for a float result within 8 ULP.
NM_INLINE bool settles_bf16(bf16 x, float result) {
  RoundingTest test = {.tests_midpoint = true, .float_ulps = 8};
  watch_call(&test, x, round_bf16(&test, result));
  return !needs_double(&test);
}

NM_PUBLIC bf16 nm_cyl_bessel_i1_bf16(bf16 x) {
  float result = nm_cyl_bessel_i1_f32(to_f32(x));
  return settles_bf16(x, result) ? to_bf16(result) : i1_in_double(x);
}

NM_PUBLIC bf16 nm_i1e_bf16(bf16 x) {
  float result = nm_i1e_f32(to_f32(x));
  return settles_bf16(x, result) ? to_bf16(result) : i1e_in_double(x);
}
