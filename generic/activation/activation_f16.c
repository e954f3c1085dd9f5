// The half activations, correctly rounded by a dither (dither.h).
#include <activation/activation_f16.h>
#include <core/forms_16bit.h>

// Found by tools/search/dither.c.
static const Hash sigmoid_hash = {8247, 2};
static const Hash silu_hash = {90093, 3};
static const Hash gelu_hash = {1265, 2};
static const Hash gelu_tanh_hash = {30657, 2};
static const Hash softplus_hash = {29, 2};
static const Hash mish_hash = {110, 2};

#define DITHERED(name)                                                                             \
  NM_INLINE float dithered_##name(float x) { return name##_for_f16(x, dither_of(x, name##_hash)); }

DITHERED(sigmoid)
DITHERED(silu)
DITHERED(gelu)
DITHERED(gelu_tanh)
DITHERED(softplus)
DITHERED(mish)

CLAMPED_F16_FORMS(sigmoid, dithered_sigmoid, 24.0f)
ROUNDED_FORMS(f16, silu, dithered_silu)
ROUNDED_FORMS(f16, gelu, dithered_gelu)
ROUNDED_FORMS(f16, gelu_tanh, dithered_gelu_tanh)
ROUNDED_FORMS(f16, softplus, dithered_softplus)
ROUNDED_FORMS(f16, mish, dithered_mish)
