// The Bessel functions in float. The folder above has the methods, written once over the type Real.
#include <bessel/f32/precision.h>
// The methods need Real.
#include <bessel/any_order.h>
#include <bessel/modified.h>

NM_PUBLIC float nm_j0_f32(float x) { return first_kind(0, x); }
NM_PUBLIC float nm_j1_f32(float x) { return first_kind(1, x); }
NM_PUBLIC float nm_y0_f32(float x) { return second_kind(0, x); }
NM_PUBLIC float nm_y1_f32(float x) { return second_kind(1, x); }
NM_PUBLIC float nm_cyl_bessel_i0_f32(float x) { return modified(0, x); }
NM_PUBLIC float nm_cyl_bessel_i1_f32(float x) { return modified(1, x); }
NM_PUBLIC float nm_jn_f32(int n, float x) { return first_kind_of_order(n, x); }
NM_PUBLIC float nm_yn_f32(int n, float x) { return second_kind_of_order(n, x); }
