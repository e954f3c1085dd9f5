// The Bessel functions in float and double. The headers have the methods.
#include <bessel/any_order.h>
#include <bessel/modified.h>
#include <bessel/modified_second_kind.h>

NM_PUBLIC Real TYPED(nm_j0)(Real x) { return first_kind(0, x); }
NM_PUBLIC Real TYPED(nm_j1)(Real x) { return first_kind(1, x); }
NM_PUBLIC Real TYPED(nm_y0)(Real x) { return second_kind(0, x); }
NM_PUBLIC Real TYPED(nm_y1)(Real x) { return second_kind(1, x); }
NM_PUBLIC Real TYPED(nm_cyl_bessel_i0)(Real x) { return modified(0, x); }
NM_PUBLIC Real TYPED(nm_cyl_bessel_i1)(Real x) { return modified(1, x); }
NM_PUBLIC Real TYPED(nm_i0e)(Real x) { return scaled_modified(0, x); }
NM_PUBLIC Real TYPED(nm_i1e)(Real x) { return scaled_modified(1, x); }
NM_PUBLIC Real TYPED(nm_k0)(Real x) { return modified_second_kind(0, x); }
NM_PUBLIC Real TYPED(nm_k1)(Real x) { return modified_second_kind(1, x); }
NM_PUBLIC Real TYPED(nm_k0e)(Real x) { return scaled_modified_second_kind(0, x); }
NM_PUBLIC Real TYPED(nm_k1e)(Real x) { return scaled_modified_second_kind(1, x); }
NM_PUBLIC Real TYPED(nm_jn)(int n, Real x) { return first_kind_of_order(n, x); }
NM_PUBLIC Real TYPED(nm_yn)(int n, Real x) { return second_kind_of_order(n, x); }
