// erfc and normcdf: the tail on one side of zero, and its complement on the other, where nothing
// cancels. tail.h has the method. They are within 3.5 and 3.8 ULP in float, and 4 and 4.5 in
// double.
#include <erf/tail.h>
#include <nm.h>

NM_PUBLIC Real TYPED(nm_erfc)(Real x) {
  Real tail = tail_value(erfc_tail(x));
  return sign_bit(x) ? sub(2, tail) : tail;
}

NM_PUBLIC Real TYPED(nm_normcdf)(Real x) {
  Real tail = tail_value(normal_tail(x));
  return sign_bit(x) ? tail : sub(1, tail);
}
