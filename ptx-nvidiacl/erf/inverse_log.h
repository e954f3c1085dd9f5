// The logarithm that the float inverses of erf are functions of. PTX allows lg2 a relative error,
// so the generic code first splits off the exponent. Hopper's lg2 errs less than that on small
// arguments, and keeps the inverses' bounds with no split.
#pragma once

#include <target.h>

NM_INLINE float log2_for_inverse(float y) { return approx_log2(y); }

// lg2 makes NaN of a negative y or NaN, so arguments outside the domain need no branch.
NM_INLINE bool suits_log2_for_inverse(float y, float least) { return !(absolute(y) < least); }
