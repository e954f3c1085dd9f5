// Half roots and reciprocals. None lies as near to a midpoint as the approximations' error, but for
// the square roots of the neighbours of powers of four, which lie just below a midpoint.
#include <half/forms.h>

NM_INLINE float lowered_sqrt(float x) { return mul(approx_sqrt(x), 1.0f - 0x1p-23f); }

ROUNDED_FORMS(f16, sqrt, lowered_sqrt)
ROUNDED_FORMS(f16, rsqrt, approx_rsqrt)
ROUNDED_FORMS(f16, recip, approx_recip)
