// The logarithms in float: x = 2^n (1 + f), and a polynomial in f.
//
// n is the approximate log2 rounded to an integer. For zero, infinity, NaN and negative arguments
// it is therefore the result already, and the last addition passes it on.
#include <exp/core.h>
#include <log/core.h>
#include <nm.h>

NM_INLINE SplitFloat split_any(float x) {
  bool subnormal = x < 0x1p-126f;
  // Both sides of each choice are computed first, so that it does not become a branch.
  float raised = mul(x, 0x1p24f);
  float normal = subnormal ? raised : x;
  float shifted = add(approx_log2(normal), INTEGER_SHIFT_F32);
  float n = sub(shifted, INTEGER_SHIFT_F32);
  float lowered = sub(n, 24.0f);
  return (SplitFloat){as_f32(bits_of(normal) - (bits_of(shifted) << 23)), subnormal ? lowered : n};
}

// A polynomial that is +inf at f = +inf, as n is, although its last coefficient is negative. For
// every other f the last two terms have a positive sum.
NM_INLINE float rising_horner(float f, NM_BANKED const float *terms, int count) {
  float sum = absolute(horner(f, terms + count - 2, 2));
#pragma clang loop unroll(full)
  for (int i = count - 3; i >= 0; i--)
    sum = fma(sum, f, terms[i]);
  return sum;
}

// One term more than log_normal has keeps the error under 1 ULP.
NM_PUBLIC float nm_log_f32(float x) {
  static NM_BANKED const float ln_terms_f32[] = {-0x1.fffff8p-2f, 0x1.55555p-2f,   -0x1.000432p-2f,
                                                 0x1.99a41cp-3f,  -0x1.5425b8p-3f, 0x1.226da2p-3f,
                                                 -0x1.0f400cp-3f, 0x1.086468p-3f,  -0x1.384e4cp-4f};
  SplitFloat split = split_any(x);
  float f = sub(split.mantissa, 1.0f);
  return fma(split.exponent, LN_2_F32, fma(mul(rising_horner(f, ln_terms_f32, 9), f), f, f));
}

NM_PUBLIC float nm_log2_f32(float x) {
  static NM_BANKED const float log2_terms_f32[] = {
      0x1.5ad13ep-26f, -0x1.71547p-1f, 0x1.ec708p-2f,   -0x1.715abep-2f, 0x1.27831p-2f,
      -0x1.eab9aep-3f, 0x1.a25992p-3f, -0x1.86b06ep-3f, 0x1.810f46p-3f,  -0x1.ce49ep-4f};
  SplitFloat split = split_any(x);
  float f = sub(split.mantissa, 1.0f);
  return add(split.exponent, fma(f, LOG2_E_F32, mul(f, rising_horner(f, log2_terms_f32, 10))));
}

NM_PUBLIC float nm_log10_f32(float x) {
  static const float log10_e_f32 = 0x1.bcb7b2p-2f;
  static NM_BANKED const float log10_terms_f32[] = {
      -0x1.68f772p-26f, -0x1.bcb7a4p-3f, 0x1.287c5ap-3f,  -0x1.bcc54cp-4f, 0x1.630884p-4f,
      -0x1.2646c4p-4f,  0x1.095b68p-4f,  -0x1.01b79cp-4f, 0x1.3f0562p-5f};
  SplitFloat split = split_any(x);
  float f = sub(split.mantissa, 1.0f);
  return fma(split.exponent, LOG10_2_F32,
             fma(f, log10_e_f32, mul(f, POLYNOMIAL(f, log10_terms_f32))));
}

// Here 1 + f lies between 3/4 and 3/2, where f = x / 2^n + (1 / 2^n - 1) is exact.
NM_PUBLIC float nm_log1p_f32(float x) {
  static const float recentre_f32 = 0x1.e2b7dep-1f;
  static NM_BANKED const float log1p_terms_f32[] = {
      -0x1p-1f,       0x1.5555a6p-2f,  -0x1.00004ep-2f, 0x1.9968eap-3f, -0x1.54eb3ep-3f,
      0x1.288588p-3f, -0x1.0db768p-3f, 0x1.ad45e2p-4f,  -0x1.721e2ep-5f};
  float shifted = add(approx_log2(fma(x, recentre_f32, recentre_f32)), INTEGER_SHIFT_F32);
  uint32_t exponent_field = bits_of(shifted) << 23;
  // 1 / 2^n itself may be subnormal. Subtracting, here and in the last step, keeps a zero's sign.
  float offset = fma(as_f32(bits_of(4.0f) - exponent_field), -0.25f, 1.0f);
  float f = sub(as_f32(bits_of(x) - exponent_field), offset);
  float near_one = fma(mul(rising_horner(f, log1p_terms_f32, 9), f), f, f);
  return fma(sub(INTEGER_SHIFT_F32, shifted), -LN_2_F32, near_one);
}
