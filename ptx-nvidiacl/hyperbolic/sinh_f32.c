// sinh in float: a polynomial below 3/2, then E - 1 / 4E with E = e^x / 2 from ex2. The
// instruction's documented error alone would not keep the bound; the measured one does.
#include <hyperbolic/balanced.h>
#include <hyperbolic/odd.h>
#include <nm.h>

NM_PUBLIC float nm_sinh_f32(float x) {
  static NM_BANKED const float sinh_series[] = {0x1.55555p-3f, 0x1.11129ap-7f, 0x1.9f9128p-13f,
                                                0x1.84587ap-19f};
  static const float ln2_tail = -0x1.05c61p-29f;
  // Rounded low, so that the remainder is positive: ex2 then overflows no sooner than the result,
  // and the correction keeps infinity.
  const float slope = LOG2_E_F32 - 0x1p-23f;
  float a = absolute(x);
  float small = ODD_SERIES(a, sinh_series);

  float bounded = bounded_size(x);
  float exponent = mul(bounded, slope);
  float remainder = fma(exponent, -ln2_tail, fma(exponent, -LN_2_F32, bounded));
  float half = approx_exp2(sub(exponent, 1.0f));
  float large = add(half, fma(half, remainder, mul(approx_recip(half), -0.25f)));
  return flip_sign(a < 1.5f ? small : large, bits_of(x));
}
