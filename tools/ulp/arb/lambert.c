// The principal branch of Lambert's W.
#include "ulp/arb/real.h"

#include <math.h>

ArbReference enclose_lambertw;

static void lambertw(arb_t result, arb_srcptr x, slong precision) {
  arb_lambertw(result, x, 0, precision);
}

// No double lies between -1/e and the long double nearest to it.
long double enclose_lambertw(const long double *x, Format format) {
  if (isnan(*x) || *x < -1 / M_El)
    return NAN;
  return *x == 0 || isinf(*x) ? *x : enclose_real(lambertw, x, 1, format);
}
