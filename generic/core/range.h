// Keeping a number inside a range.
#pragma once

#include <target.h>

NM_INLINE int within(int n, int limit) { return n < -limit ? -limit : n > limit ? limit : n; }
