// mish x = x tanh(softplus x) = x n / (n + 2), where n = E (E + 2) and E = e^x. No term cancels.
// The bound is 8 ULP, for all x.
#include <activation/logistic.h>
#include <core/division.h>
#include <nm.h>

NM_PUBLIC Real TYPED(nm_mish)(Real x) {
  Scaled growth = exp_scaled(bounded(x));
  Real e = beside_one(growth), e_plus_2 = add(e, 2);
  Real gate = close_quotient(mul(growth.value, e_plus_2), fma(e, e_plus_2, 2));
  return x > MISH_LIMIT ? x : scale_gradually(mul(bounded(x), gate), growth.exponent);
}
