// The regularised incomplete gamma functions and their inverses. For all arguments, P is within
// 16 ULP, Q within 32 and the inverses within 24. tail.h and quantile.h have the methods. The four
// share one source so that they share one copy of gamma_tail.
#include <incomplete_gamma/probability.h>
#include <incomplete_gamma/quantile.h>

NM_PUBLIC Real TYPED(nm_gammainc)(Real a, Real x) { return probability(a, x, false); }
NM_PUBLIC Real TYPED(nm_gammaincc)(Real a, Real x) { return probability(a, x, true); }
NM_PUBLIC Real TYPED(nm_gammaincinv)(Real a, Real p) { return quantile(a, p, false); }
NM_PUBLIC Real TYPED(nm_gammainccinv)(Real a, Real q) { return quantile(a, q, true); }
