// The bfloat16 derivatives, correctly rounded by a dither (dither.h).
#include <activation/forms_bf16.h>
#include <activation/gradient_16bit.h>
#include <core/range.h>

// Found by tools/search/dither.c. With a key of 0 there is no dither.
static const Hash sigmoid_hash = {0, 2};
static const Hash silu_hash = {321, 3};
static const Hash gelu_hash = {0, 2};
static const Hash gelu_tanh_hash = {0, 2};
static const Hash mish_hash = {1, 2};

// Past `near_subnormals` a step may be subnormal, as BF16_FORMS needs to know.
#define GRADIENT_FORMS(name, near_subnormals)                                                      \
  NM_INLINE float name##_grad_for_bf16(float x) {                                                  \
    x = up_to(at_least(x, name##_limits.low), name##_limits.high);                                 \
    return name##_gradient(x, dither_of(x, name##_hash), false);                                   \
  }                                                                                                \
  BF16_FORMS(name##_grad, false, near_subnormals)

GRADIENT_FORMS(sigmoid, 84.0f)
GRADIENT_FORMS(silu, -84.0f)
GRADIENT_FORMS(gelu, -12.0f)
GRADIENT_FORMS(gelu_tanh, -9.5f)
GRADIENT_FORMS(mish, -84.0f)
