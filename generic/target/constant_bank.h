// Constants that a target may keep in memory. Declare them `static NM_BANKED const`, and read them
// with POLYNOMIAL or banked(&c). That pays for doubles, and for a float that shares an operation
// with another constant. Here they are ordinary constants.
#pragma once

#include <core/polynomial.h>

#define NM_BANKED

NM_INLINE float banked(const float *constant) { return *constant; }
NM_INLINE double banked(const double *constant) { return *constant; }
