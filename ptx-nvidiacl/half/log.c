// The 16-bit logarithms, from lg2.approx. Its error would misround a few halves. A factor near 1,
// undone afterwards, gives every argument another error; the factors are ones with which Hopper
// rounds all of them correctly. No factor was found for log10, so three results are patched.
#include <core/constants.h>
#include <half/forms.h>

NM_INLINE float log_for_f16(float x) {
  static const float log_factor = 0x1.fffc2p-1f;
  static const float log_undo = 0x1.ef61ep-16f;
  return fma(approx_log2(mul(x, log_factor)), LN_2_F32, log_undo);
}

NM_INLINE float log2_for_f16(float x) {
  static const float log2_factor = 0x1.ffffbp-1f;
  static const float log2_undo = 0x1.c5a9b8p-19f;
  return add(approx_log2(mul(x, log2_factor)), log2_undo);
}

ROUNDED_FORMS(f16, log, log_for_f16)
ROUNDED_FORMS(f16, log2, log2_for_f16)

NM_INLINE float log10_for_f16(f16 x) {
  static const float log10_2_below = 0x1.344134p-2f;
  return mul(approx_log2(to_f32(x)), log10_2_below);
}

// 1 in each lane that holds `number`, else 0.
NM_INLINE f16x2 one_where(f16x2 x, f16 number) {
  if (SM_AT_LEAST(53))
    return as_f16x2(PTX(uint32_t, "r", "set.eq.f16x2.f16x2 %0, %1, %2;", "r"(bits_of(x)),
                        "r"(bits_of((f16x2)number))));
  return to_f16x2((float)(bits_of(x.x) == bits_of(number)),
                  (float)(bits_of(x.y) == bits_of(number)));
}

// Each step is the result's last place.
NM_INLINE f16x2 patched_log10(f16x2 x, f16x2 result) {
  result = fma(one_where(x, 0x1.d3cp-12f16), (f16x2)-0x1p-9f16, result);
  result = fma(one_where(x, 0x1.fep-3f16), (f16x2)-0x1p-11f16, result);
  return fma(one_where(x, 0x1.74p11f16), (f16x2)0x1p-9f16, result);
}

NM_PUBLIC f16 nm_log10_f16(f16 x) {
  return patched_log10(pair(x, x), to_f16x2(log10_for_f16(x), 0.0f)).x;
}

NM_PUBLIC f16x2 nm_log10_f16x2(f16x2 x) {
  return patched_log10(x, to_f16x2(log10_for_f16(x.x), log10_for_f16(x.y)));
}

// Without .ftz the instruction takes subnormals.
NM_INLINE float log2_for_bf16(float x) { return PTX(float, "f", "lg2.approx.f32 %0, %1;", "f"(x)); }
NM_INLINE float log_for_bf16(float x) { return mul(log2_for_bf16(x), LN_2_F32); }
NM_INLINE float log10_for_bf16(float x) { return mul(log2_for_bf16(x), LOG10_2_F32); }

ROUNDED_FORMS(bf16, log, log_for_bf16)
ROUNDED_FORMS(bf16, log2, log2_for_bf16)
ROUNDED_FORMS(bf16, log10, log10_for_bf16)
