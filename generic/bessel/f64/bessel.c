// The Bessel functions in double. The folder above has the methods, written once over the type
// Real.
#include <bessel/f64/precision.h>
// The methods need Real.
#include <bessel/any_order.h>
#include <bessel/modified.h>

NM_PUBLIC double nm_j0_f64(double x) { return first_kind(0, x); }
NM_PUBLIC double nm_j1_f64(double x) { return first_kind(1, x); }
NM_PUBLIC double nm_y0_f64(double x) { return second_kind(0, x); }
NM_PUBLIC double nm_y1_f64(double x) { return second_kind(1, x); }
NM_PUBLIC double nm_cyl_bessel_i0_f64(double x) { return modified(0, x); }
NM_PUBLIC double nm_cyl_bessel_i1_f64(double x) { return modified(1, x); }
NM_PUBLIC double nm_jn_f64(int n, double x) { return first_kind_of_order(n, x); }
NM_PUBLIC double nm_yn_f64(int n, double x) { return second_kind_of_order(n, x); }
