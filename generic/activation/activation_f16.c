// The half activations, correctly rounded with no test at run time.
//
// Float has 13 bits more than half, so a handful of the results in activation_f16.h lie so near a
// midpoint that their error carries them over. A dither of a few float ULP moves each result up or
// down, by a hash of the argument. The hashes are ones with which all of those few move the right
// way and no other crosses over, whichever result within its bound approx_recip gives.
#include <activation/activation_f16.h>
#include <core/forms_16bit.h>

// Found by tools/search/dither.c.
static const Hash sigmoid_hash = {8247, 2};
static const Hash silu_hash = {90093, 3};
static const Hash gelu_hash = {1265, 2};
static const Hash gelu_tanh_hash = {30657, 2};
static const Hash softplus_hash = {29, 2};
static const Hash mish_hash = {110, 2};
static const Hash sigmoid_grad_hash = {52, 2};

#define DITHERED(name)                                                                             \
  NM_INLINE float dithered_##name(float x) {                                                       \
    return name##_for_f16(x, dither_by(hash_of(x, name##_hash)));                                  \
  }

DITHERED(sigmoid)
DITHERED(silu)
DITHERED(gelu)
DITHERED(gelu_tanh)
DITHERED(softplus)
DITHERED(mish)
DITHERED(sigmoid_grad)

CLAMPED_F16_FORMS(sigmoid, dithered_sigmoid, 24.0f)
ROUNDED_FORMS(f16, silu, dithered_silu)
ROUNDED_FORMS(f16, gelu, dithered_gelu)
ROUNDED_FORMS(f16, gelu_tanh, dithered_gelu_tanh)
ROUNDED_FORMS(f16, softplus, dithered_softplus)
ROUNDED_FORMS(f16, mish, dithered_mish)
ROUNDED_FORMS(f16, sigmoid_grad, dithered_sigmoid_grad)
