// asin and acos in float, each with one polynomial for the whole domain, and no branch. Bounds:
// 1.7 ULP for asin and 1.6 for acos. Beyond 1 the root is NaN, and so is the result.
//
// asin x = x (1 + F(w)), where w = 1 - sqrt(1 - x^2) is the angle's versine, 1 - cos. As a function
// of x, asin is infinitely steep at 1; but F(w) = w / 3 + 2 w^2 / 15 + ... is smooth on all of
// [0, 1]. At most a third of the root's relative error reaches the result, so the approximate root
// needs no correction.
//
// acos |x| = 2 asin(c / 2) = c (1 + G(c^2)), where c = sqrt(2 - 2 |x|) is the angle's chord and
// G(s) = s / 24 + ... Here the root's whole error would reach the result, so it is corrected.
// acos(-x) = pi - acos x.
#include <core/regular.h>
#include <nm.h>

NM_PUBLIC float nm_asin_f32(float x) {
  static const float versine_series[] = {0x1.5555bap-2f, 0x1.10f254p-3f, 0x1.da84d2p-5f,
                                         0x1.4d56cep-6f, 0x1.e6c466p-6f, -0x1.0fc9cp-5f,
                                         0x1.9fe69ep-5f, -0x1.0aab3p-5f, 0x1.6dedd2p-7f};
  // A root just above 1 would turn -0 into +0.
  float versine = absolute(sub(1.0f, approx_sqrt(fma(negate(x), x, 1.0f))));
  return fma(x, mul(versine, POLYNOMIAL(versine, versine_series)), x);
}

NM_PUBLIC float nm_acos_f32(float x) {
  static const float chord_series[] = {0x1.55551ap-5f,   0x1.334fap-8f,    0x1.691506p-11f,
                                       0x1.271ed2p-13f,  -0x1.0ceda4p-17f, 0x1.c56eb8p-16f,
                                       -0x1.1fac7ap-17f, 0x1.02dcf8p-19f};
  static const float pi_less_three = 0x1.21fb54p-3f;
  float square = fma(absolute(x), -2.0f, 2.0f);
  // The addition changes only a zero, whose chord would be NaN: the next square is 2^-23.
  float inverse_chord = approx_rsqrt(add(square, 0x1p-100f));
  float chord = mul(square, inverse_chord);
  // If the inverse is too large by a relative e, so is the chord, and their product is 1 + 2 e.
  float shortfall = mul(fma(negate(chord), inverse_chord, 1.0f), 0.5f);
  float growth = fma(square, POLYNOMIAL(square, chord_series), shortfall);
  float angle = fma(chord, growth, chord);
  // pi - angle would be rounded twice. 3 - chord is exact wherever the result is under 2.
  float supplement = add(sub(3.0f, chord), fma(negate(chord), growth, pi_less_three));
  return is_below_zero(x) ? supplement : angle;
}
