// The 16-bit forms of betaln, within 0.99 ULP: the float result, rounded, except where that form's
// error is too large a share of a 16-bit ULP. There they take the double result.
#include <nm.h>

// Beside a zero, float's bound is 2^-19 absolute.
NM_INLINE bool is_beside_zero(float log, float last_place) {
  return absolute(log) < 0x1p-16f / last_place;
}

NM_RARE f16 betaln_in_double(f16 a, f16 b) { return to_f16(nm_betaln_f64(to_f64(a), to_f64(b))); }
NM_RARE bf16 betaln_in_double(bf16 a, bf16 b) {
  return to_bf16(nm_betaln_f64(to_f64(a), to_f64(b)));
}

NM_PUBLIC f16 nm_betaln_f16(f16 a, f16 b) {
  float log = nm_betaln_f32(to_f32(a), to_f32(b));
  return rarely(is_beside_zero(log, 0x1p-10f)) ? betaln_in_double(a, b) : to_f16(log);
}

// The caller's mode may read a subnormal bfloat16 as zero in float, but not in double.
NM_PUBLIC bf16 nm_betaln_bf16(bf16 a, bf16 b) {
  float log = nm_betaln_f32(to_f32(a), to_f32(b));
  return rarely(is_beside_zero(log, 0x1p-7f) || is_subnormal(a) || is_subnormal(b))
             ? betaln_in_double(a, b)
             : to_bf16(log);
}
