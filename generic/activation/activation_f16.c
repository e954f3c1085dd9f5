// The half activations, correctly rounded with no test at run time.
//
// Float has 13 bits more than half, so a handful of the results in activation_f16.h lie so near a
// midpoint that their error carries them over. A dither of a few float ULP moves each result up or
// down, by a hash of the argument. The hashes are ones with which all of those few move the right
// way and no other crosses over, whichever result within its bound approx_recip gives.
#include <activation/activation_f16.h>
#include <core/forms_16bit.h>

// Found by tools/search/dither.c.
static const Hash sigmoid_hash = {16405, 2};
static const Hash silu_hash = {90093, 3};
static const Hash gelu_hash = {1265, 2};
static const Hash gelu_tanh_hash = {4287, 2};
static const Hash softplus_hash = {29, 2};

#define DITHERED(name)                                                                             \
  NM_INLINE float dithered_##name(float x) {                                                       \
    return mul(name##_for_f16(x), dither(x, name##_hash));                                         \
  }

DITHERED(sigmoid)
DITHERED(silu)
DITHERED(gelu)
DITHERED(gelu_tanh)
DITHERED(softplus)

CLAMPED_F16_FORMS(sigmoid, dithered_sigmoid, 24.0f)
ROUNDED_FORMS(f16, silu, dithered_silu)
ROUNDED_FORMS(f16, gelu, dithered_gelu)
ROUNDED_FORMS(f16, gelu_tanh, dithered_gelu_tanh)
ROUNDED_FORMS(f16, softplus, dithered_softplus)
