// The regularised incomplete gamma functions, within 32 ULP for all arguments. tail.h has the
// method.
#include <incomplete_gamma/probability.h>

NM_PUBLIC Real TYPED(nm_gammainc)(Real a, Real x) { return probability(a, x, false); }
NM_PUBLIC Real TYPED(nm_gammaincc)(Real a, Real x) { return probability(a, x, true); }
