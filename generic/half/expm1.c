// 16-bit e^x - 1 = 2^k (e^r - 1) + (2^k - 1), where x = k ln 2 + r. In float, one word of ln 2 and
// a short polynomial round correctly for every argument of both types.
#include <exp/core.h>
#include <half/forms.h>

NM_INLINE float narrow_expm1(float x) {
  static const float expm1_over_argument[] = {0x1p0f,         0x1.fffffep-2f, 0x1.5554bp-3f,
                                              0x1.555716p-5f, 0x1.12279ap-7f, 0x1.6b736p-10f};
  float shifted = fma(x, LOG2_E_F32, INTEGER_SHIFT_F32);
  float r = fma(sub(shifted, INTEGER_SHIFT_F32), -LN_2_F32, x);
  float scale = power_of_two_f32(shifted_integer(shifted));
  float part = mul(r, POLYNOMIAL(r, expm1_over_argument));
  // The sum has the sign of x unless it is zero.
  return as_f32(bits_of(fma(scale, part, sub(scale, 1.0f))) | (bits_of(x) & 0x80000000));
}

// Beyond 12 a half result is infinity or -1. Below 86 the scale is a normal float.
CLAMPED_F16_FORMS(expm1, narrow_expm1, 12.0f)
GUARDED_BF16_FORMS(expm1, narrow_expm1, 86.0f)
