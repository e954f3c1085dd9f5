// 16-bit sinpi and cospi. |x| less its nearest integer is exact, and one polynomial in float, which
// rounds correctly for every argument of both types, gives the sine of that many half turns.
#include <half/forms.h>
#include <half/sin_cos.h>

// sin(pi r) for |r| <= 1/2. A zero result is +0.
NM_INLINE float sine_of_half_turns(float r) {
  static const float half_turn_terms[] = {0x1.921fb6p1f, -0x1.4abbd8p2f, 0x1.466b26p1f,
                                          -0x1.328004p-1f, 0x1.407998p-4f};
  return fma(r, POLYNOMIAL(mul(r, r), half_turn_terms), 0.0f);
}

NM_INLINE float narrow_sinpi(float x) {
  float shifted = add(absolute(x), 0x1p23f);
  float r = sub(absolute(x), sub(shifted, 0x1p23f));
  return flip_sign(sine_of_half_turns(negate_if_last_bit(r, shifted)), bits_of(x));
}

NM_INLINE float narrow_cospi(float x) {
  float shifted = add(absolute(x), 0x1p23f);
  float r = sub(absolute(x), sub(shifted, 0x1p23f));
  return sine_of_half_turns(negate_if_last_bit(sub(0.5f, absolute(r)), shifted));
}

ROUNDED_FORMS(f16, sinpi, narrow_sinpi)
ROUNDED_FORMS(f16, cospi, narrow_cospi)
GUARDED_BF16_FORMS(sinpi, narrow_sinpi, 0x1p23f)
GUARDED_BF16_FORMS(cospi, narrow_cospi, 0x1p23f)
