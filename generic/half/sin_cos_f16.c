// Half sine and cosine. Every half is within the short reduction's reach, so there is no branch.
#include <half/forms.h>
#include <half/sin_cos.h>

ROUNDED_FORMS(f16, sin, narrow_sin)
ROUNDED_FORMS(f16, cos, narrow_cos)
