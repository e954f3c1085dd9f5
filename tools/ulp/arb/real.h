// Arb's real functions as references. A row's `reference = "enclose_NAME"` names an ArbReference,
// which answers the special values itself and leaves the rest to `enclose_real`.
#pragma once

#include "ulp/reference.h"

#include <arb.h>

// `x` holds the arguments, which are exact.
typedef void RealFormula(arb_t result, arb_srcptr x, slong precision);

// Raises the precision until the result is known well enough to judge one of the format. The
// arguments must be finite. A result that is known only to be far below the subnormals is +0.
long double enclose_real(RealFormula *formula, const long double *x, int argument_count,
                         Format format);
