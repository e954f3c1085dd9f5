// The regularised incomplete beta function and its complement, within 64 ULP for all arguments.
// tail.h has the method. The inverse, in inverse.h, shares their code.
#include <beta/inverse.h>
#include <beta/tail.h>
#include <nm.h>

NM_PUBLIC Real TYPED(nm_betainc)(Real a, Real b, Real x) { return beta_tail(a, b, x, false, 0); }

NM_PUBLIC Real TYPED(nm_betaincc)(Real a, Real b, Real x) { return beta_tail(a, b, x, true, 0); }

NM_PUBLIC Real TYPED(nm_betaincinv)(Real a, Real b, Real y) { return beta_quantile(a, b, y); }
