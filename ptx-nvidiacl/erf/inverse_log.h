// The hardware's log2 is closer for small arguments than its documented relative bound, which the
// inverses could not afford. It needs no splitting.
#pragma once

#include <target.h>

NM_INLINE float log2_for_inverse(float y) { return approx_log2(y); }
