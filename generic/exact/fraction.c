// The part of a number after the point: x less its integer part.
#include <core/narrow.h>
#include <exact/lanes.h>
#include <nm.h>

NM_PUBLIC float nm_frac_f32(float x) { return sub(x, round_toward_zero(x)); }
NM_PUBLIC double nm_frac_f64(double x) { return sub(x, round_toward_zero(x)); }
NM_PUBLIC bf16 nm_frac_bf16(bf16 x) {
  return may_be_flushed(x) ? x : shorten(nm_frac_f32(to_f32(x)));
}

// An integer or infinity gives a zero of its own sign.
NM_PUBLIC float nm_modf_f32(float x, float *out) {
  *out = round_toward_zero(x);
  return x == *out ? as_f32(bits_of(x) & 0x80000000) : sub(x, *out);
}
NM_PUBLIC double nm_modf_f64(double x, double *out) {
  *out = round_toward_zero(x);
  return nm_copysign_f64(x == *out ? 0.0 : sub(x, *out), x);
}
NM_PUBLIC bf16 nm_modf_bf16(bf16 x, bf16 *out) {
  float whole, part = nm_modf_f32(to_f32(x), &whole);
  *out = shorten(whole);
  return is_tiny(x) ? x : shorten(part);
}

// Just below an integer the difference would round to one, so it stops at the format's `below_one`.
NM_INLINE float above_floor(float x, float whole, float below_one) {
  if (magnitude_bits(x) == 0 || is_infinite(x))
    return as_f32(bits_of(x) & 0x80000000);
  float part = sub(x, whole);
  return part > below_one ? below_one : part;
}

NM_PUBLIC f16 nm_fract_f16(f16 x, f16 *out) {
  float whole = round_down(to_f32(x));
  *out = to_f16(whole);
  return to_f16(above_floor(to_f32(x), whole, 0x1.ffcp-1f));
}
NM_PUBLIC bf16 nm_fract_bf16(bf16 x, bf16 *out) {
  *out = nm_floor_bf16(x);
  return is_tiny(x) && !sign_bit(x) ? x : to_bf16(above_floor(to_f32(x), to_f32(*out), 0x1.fep-1f));
}
NM_PUBLIC float nm_fract_f32(float x, float *out) {
  *out = round_down(x);
  return above_floor(x, *out, 0x1.fffffep-1f);
}
NM_PUBLIC double nm_fract_f64(double x, double *out) {
  *out = round_down(x);
  if (magnitude_bits(x) == 0 || is_infinite(x))
    return from_words(high_word(x) & 0x80000000, 0);
  double part = sub(x, *out);
  return part == 1.0 ? 0x1.fffffffffffffp-1 : part;
}
