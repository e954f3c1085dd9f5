// The regularised incomplete beta function and its complement, within 64 ULP for all arguments.
// tail.h has the method.
#include <beta/tail.h>
#include <nm.h>

NM_PUBLIC Real TYPED(nm_betainc)(Real a, Real b, Real x) { return beta_tail(a, b, x, false); }

NM_PUBLIC Real TYPED(nm_betaincc)(Real a, Real b, Real x) { return beta_tail(a, b, x, true); }
