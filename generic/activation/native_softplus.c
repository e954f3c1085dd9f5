// native_softplus = max(x, 0) + log(1 + e), with e = 2^(-|x| log2 e) from the special-function unit
// and a polynomial for the logarithm. A NaN comes through e.
#include <core/constants.h>
#include <nm.h>
#include <target/clamp.h>

static const float log1p_terms[] = {0x1.ffbdbcp-1f, -0x1.f7b4e8p-2f, 0x1.28672ap-2f,
                                    -0x1.169e84p-3f, 0x1.07640ap-5f};
static const float log1p_short_terms[] = {0x1.fap-1f, -0x1.a6p-2f, 0x1.e2p-4f};

static const uint32_t both_signs = 0x80008000;

NM_PUBLIC float nm_native_softplus_f32(float x) {
  float e = approx_exp2(mul(absolute(x), -LOG2_E_F32));
  return fma(POLYNOMIAL(e, log1p_terms), e, maximum(x, 0.0f));
}

NM_PUBLIC f16x2 nm_native_softplus_f16x2(f16x2 x) {
  const float *c = log1p_short_terms;
  f16x2 e = nm_native_exp2_f16x2(mul(as_f16x2(bits_of(x) | both_signs), both_f16(LOG2_E_F32)));
  f16x2 slope = fma(fma(e, both_f16(c[2]), both_f16(c[1])), e, both_f16(c[0]));
  return fma(slope, e, at_least(x, both_f16(-0.0f)));
}

NM_PUBLIC bf16x2 nm_native_softplus_bf16x2(bf16x2 x) {
  const float *c = log1p_short_terms;
  bf16x2 e = nm_native_exp2_bf16x2(mul(as_bf16x2(bits_of(x) | both_signs), both_bf16(LOG2_E_F32)));
  bf16x2 slope = fma(fma(e, both_bf16(c[2]), both_bf16(c[1])), e, both_bf16(c[0]));
  return fma(slope, e, at_least(x, both_bf16(-0.0f)));
}

NM_PUBLIC f16 nm_native_softplus_f16(f16 x) { return nm_native_softplus_f16x2(pair(x, x)).x; }
NM_PUBLIC bf16 nm_native_softplus_bf16(bf16 x) { return nm_native_softplus_bf16x2(pair(x, x)).x; }
