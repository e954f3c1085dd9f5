// Double constants that a target may keep in memory. Declare them `static NM_BANKED const double`,
// and read them with POLYNOMIAL or banked(&c). Here they are ordinary constants.
#pragma once

#include <core/polynomial.h>

#define NM_BANKED

NM_INLINE double banked(const double *constant) { return *constant; }
