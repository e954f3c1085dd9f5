// Rounding to integers. The integer next to a 16-bit number is one too, so those go through float.
#include <exact/lanes.h>
#include <nm.h>
#include <target/to_long.h>

// A subnormal, which the caller's mode may flush, rounds as any small number of its sign does.
NM_INLINE float widen_for_rounding(bf16 x) {
  return to_f32(as_bf16(is_tiny(x) && magnitude_bits(x) != 0 ? bits_of(x) | 0x80 : bits_of(x)));
}

NM_PUBLIC bf16 nm_ceil_bf16(bf16 x) { return shorten(round_up(widen_for_rounding(x))); }
NM_PUBLIC float nm_ceil_f32(float x) { return round_up(x); }
NM_PUBLIC double nm_ceil_f64(double x) { return round_up(x); }

NM_PUBLIC bf16 nm_floor_bf16(bf16 x) { return shorten(round_down(widen_for_rounding(x))); }
NM_PUBLIC float nm_floor_f32(float x) { return round_down(x); }
NM_PUBLIC double nm_floor_f64(double x) { return round_down(x); }

NM_PUBLIC bf16 nm_trunc_bf16(bf16 x) { return shorten(round_toward_zero(to_f32(x))); }
NM_PUBLIC float nm_trunc_f32(float x) { return round_toward_zero(x); }
NM_PUBLIC double nm_trunc_f64(double x) { return round_toward_zero(x); }

NM_PUBLIC bf16 nm_rint_bf16(bf16 x) { return shorten(round_even(to_f32(x))); }
NM_PUBLIC float nm_rint_f32(float x) { return round_even(x); }
NM_PUBLIC double nm_rint_f64(double x) { return round_even(x); }

// Adding a full half would carry the number just below a half up to one.
NM_INLINE float half_further(float x) { return add(x, nm_copysign_f32(0x1.fffffep-2f, x)); }
NM_INLINE double half_further(double x) { return add(x, nm_copysign_f64(0x1.fffffffffffffp-2, x)); }

NM_PUBLIC float nm_round_f32(float x) { return round_toward_zero(half_further(x)); }
NM_PUBLIC double nm_round_f64(double x) { return round_toward_zero(half_further(x)); }
NM_PUBLIC bf16 nm_round_bf16(bf16 x) { return shorten(nm_round_f32(to_f32(x))); }

NM_PUBLIC long nm_llrint_f32(float x) { return nearest_long(x); }
NM_PUBLIC long nm_llrint_f64(double x) { return nearest_long(x); }
NM_PUBLIC long nm_llrint_bf16(bf16 x) { return nm_llrint_f32(to_f32(x)); }

NM_PUBLIC long nm_llround_f32(float x) { return truncated_long(half_further(x)); }
NM_PUBLIC long nm_llround_f64(double x) { return truncated_long(half_further(x)); }
NM_PUBLIC long nm_llround_bf16(bf16 x) { return nm_llround_f32(to_f32(x)); }
