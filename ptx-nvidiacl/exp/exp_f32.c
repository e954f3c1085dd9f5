// exp and exp10 in float are 2^k ex2(r), with k + r = x log2(base). That has no branch: k is held
// to the exponents of normal numbers, and past them r grows until ex2 or the product gives a
// subnormal, zero or infinity. Otherwise r is in [0, 1], where the instruction errs least. Its
// documented error alone would not keep the bound; the measured one does.
#include <exp/core.h>
#include <nm.h>

NM_INLINE float fma_saturating(float a, float b, float c) {
  return PTX(float, "f", "fma.rn.sat.f32 %0, %1, %2, %3;", "f"(a), "f"(b), "f"(c));
}

// The slope's tail must be positive, so that an infinite x gives an infinite r.
NM_INLINE float exp2_of_product(float x, float slope, float slope_tail) {
  // Where k = x * slope - 1/2 lies, from -126 at 0 to 127 at 1.
  const float steps = 253, place_of_zero = 125.5f / 253;
  float place = fma_saturating(x, slope / 253, place_of_zero);
  float biased = fma(place, steps, INTEGER_SHIFT_F32 + 1);
  float r = fma(x, slope_tail, fma(x, slope, sub(INTEGER_SHIFT_F32 + 127, biased)));
  return mul(approx_exp2(r), as_f32(bits_of(biased) << 23));
}

NM_PUBLIC float nm_exp_f32(float x) {
  static const float log2_e_tail = 0x1.4ae0cp-26f;
  return exp2_of_product(x, LOG2_E_F32, log2_e_tail);
}

NM_PUBLIC float nm_exp10_f32(float x) {
  static const float log2_10_tail = 0x1.2f346ep-24f;
  return exp2_of_product(x, LOG2_10_F32, log2_10_tail);
}
