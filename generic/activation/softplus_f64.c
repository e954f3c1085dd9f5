// softplus x = ln(1 + e^x) = max(x, 0) + log1p(e^-|x|). The exponential cannot overflow, and the
// two terms cannot cancel. The bound is 4 ULP, for all x.
#include <activation/logistic.h>
#include <nm.h>

NM_PUBLIC double nm_softplus_f64(double x) {
  Scaled decay = decay_of(x);
  return add(nm_log1p_f64(scale_gradually(decay.value, decay.exponent)), sign_bit(x) ? 0 : x);
}
