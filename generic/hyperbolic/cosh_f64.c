// cosh in double, from the even and odd parts of an exponential (even_odd.h). The bound is 1.4 ULP,
// for all x.
#include <hyperbolic/even_odd.h>
#include <nm.h>

NM_PUBLIC double nm_cosh_f64(double x) {
  if (overflows(x))
    return mul(absolute(x), 0x1p1023);
  Reduced reduced = reduce_by_ln2(absolute(x));
  return join_exponentials(reduced, POLYNOMIAL(mul(reduced.rest, reduced.rest), sinh_terms_f64), 1);
}
