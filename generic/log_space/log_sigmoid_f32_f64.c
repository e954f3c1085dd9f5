// ln sigmoid(x) = -softplus(-x), which gives it the bound of softplus, 4 ULP.
#include <nm.h>

NM_PUBLIC Real TYPED(nm_log_sigmoid)(Real x) { return negate(TYPED(nm_softplus)(negate(x))); }
