// The half derivatives, correctly rounded by a dither (dither.h).
#include <activation/gradient_16bit.h>
#include <core/forms_16bit.h>

// Found by tools/search/dither.c.
static const Hash sigmoid_hash = {52, 2};
static const Hash silu_hash = {147447, 2};
static const Hash gelu_hash = {247583, 2};
static const Hash gelu_tanh_hash = {196874, 2};
static const Hash mish_hash = {849, 2};

#define GRADIENT_FORMS(name)                                                                       \
  NM_INLINE float name##_grad_for_f16(float x) {                                                   \
    return name##_gradient(x, dither_of(x, name##_hash), true);                                    \
  }                                                                                                \
  CLAMPED_F16_FORMS(name##_grad, name##_grad_for_f16, name##_limits.half_size)

GRADIENT_FORMS(sigmoid)
GRADIENT_FORMS(silu)
GRADIENT_FORMS(gelu)
GRADIENT_FORMS(gelu_tanh)
GRADIENT_FORMS(mish)
