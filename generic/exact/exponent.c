// Reading and changing the exponent.
#include <exact/lanes.h>
#include <nm.h>

NM_INLINE bool has_exponent(float x) { return magnitude_bits(x) != 0 && is_finite(x); }
NM_INLINE bool has_exponent(double x) { return magnitude_bits(x) != 0 && is_finite(x); }

// A subnormal's bits count units of 2^-149. Converting the count works in a flush-to-zero mode too,
// which bfloat16 needs.
NM_PUBLIC float nm_frexp_f32(float x, int *out) {
  uint32_t normal = is_tiny(x) ? bits_of((float)(int32_t)magnitude_bits(x)) : magnitude_bits(x);
  int exponent = (int)(normal >> 23) - (is_tiny(x) ? 126 + 149 : 126);
  *out = has_exponent(x) ? exponent : 0;
  return has_exponent(x) ? copy_sign(as_f32((normal & 0x7fffff) | bits_of(0.5f)), x) : x;
}

NM_PUBLIC double nm_frexp_f64(double x, int *out) {
  double normal = is_tiny(x) ? mul(x, 0x1p54) : x;
  int exponent = (int)(high_word(normal) >> 20 & 0x7ff) - (is_tiny(x) ? 1022 + 54 : 1022);
  *out = has_exponent(normal) ? exponent : 0;
  uint32_t high = (high_word(normal) & 0x800fffff) | high_word(0.5);
  return has_exponent(normal) ? from_words(high, low_word(normal)) : x;
}

NM_PUBLIC bf16 nm_frexp_bf16(bf16 x, int *out) { return shorten(nm_frexp_f32(to_f32(x), out)); }

// The extremes are OpenCL's FP_ILOGB0 and FP_ILOGBNAN.
NM_PUBLIC int nm_ilogb_f32(float x) {
  int exponent;
  nm_frexp_f32(x, &exponent);
  return has_exponent(x) ? exponent - 1 : is_finite(x) ? INT32_MIN : INT32_MAX;
}
NM_PUBLIC int nm_ilogb_f64(double x) {
  int exponent;
  nm_frexp_f64(x, &exponent);
  return has_exponent(x) ? exponent - 1 : is_finite(x) ? INT32_MIN : INT32_MAX;
}
NM_PUBLIC int nm_ilogb_bf16(bf16 x) { return nm_ilogb_f32(to_f32(x)); }

NM_PUBLIC float nm_logb_f32(float x) {
  return has_exponent(x) ? (float)nm_ilogb_f32(x) : is_finite(x) ? -INFINITY_F32 : mul(x, x);
}
NM_PUBLIC double nm_logb_f64(double x) {
  return has_exponent(x) ? (double)nm_ilogb_f64(x) : is_finite(x) ? -INFINITY_F64 : mul(x, x);
}
NM_PUBLIC bf16 nm_logb_bf16(bf16 x) { return shorten(nm_logb_f32(to_f32(x))); }

NM_INLINE int within(int n, int limit) { return n < -limit ? -limit : n > limit ? limit : n; }

// Three factors reach from any number to overflow or zero. The extreme one comes last, so a product
// that was rounded before it ends as zero, and no result is rounded twice.
NM_PUBLIC float nm_ldexp_f32(float x, int y) {
  int last = within(y, 126);
  if (rarely(y != last)) {
    int rest = within(y - last, 2 * 126);
    x = mul(mul(x, power_of_two_f32(rest / 2)), power_of_two_f32(rest - rest / 2));
  }
  return mul(x, power_of_two_f32(last));
}
NM_PUBLIC double nm_ldexp_f64(double x, int y) {
  int last = within(y, 1022);
  if (rarely(y != last)) {
    int rest = within(y - last, 2 * 1022);
    x = mul(mul(x, power_of_two_f64(rest / 2)), power_of_two_f64(rest - rest / 2));
  }
  return mul(x, power_of_two_f64(last));
}
NM_PUBLIC f16 nm_ldexp_f16(f16 x, int y) {
  return to_f16(mul(to_f32(x), power_of_two_f32(within(y, 64))));
}
