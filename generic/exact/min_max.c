// Choosing by value or by magnitude. A NaN loses to a number, and -0 is below +0.
#include <exact/lanes.h>
#include <nm.h>
#include <target/order.h>

NM_PUBLIC f16 nm_fmax_f16(f16 x, f16 y) { return first(larger(both(x), both(y))); }
NM_PUBLIC bf16 nm_fmax_bf16(bf16 x, bf16 y) { return first(larger(both(x), both(y))); }
NM_PUBLIC f16x2 nm_fmax_f16x2(f16x2 x, f16x2 y) { return larger(x, y); }
NM_PUBLIC bf16x2 nm_fmax_bf16x2(bf16x2 x, bf16x2 y) { return larger(x, y); }
NM_PUBLIC float nm_fmax_f32(float x, float y) { return larger(x, y); }
NM_PUBLIC double nm_fmax_f64(double x, double y) { return larger(x, y); }

NM_PUBLIC f16 nm_fmin_f16(f16 x, f16 y) { return first(smaller(both(x), both(y))); }
NM_PUBLIC bf16 nm_fmin_bf16(bf16 x, bf16 y) { return first(smaller(both(x), both(y))); }
NM_PUBLIC f16x2 nm_fmin_f16x2(f16x2 x, f16x2 y) { return smaller(x, y); }
NM_PUBLIC bf16x2 nm_fmin_bf16x2(bf16x2 x, bf16x2 y) { return smaller(x, y); }
NM_PUBLIC float nm_fmin_f32(float x, float y) { return smaller(x, y); }
NM_PUBLIC double nm_fmin_f64(double x, double y) { return smaller(x, y); }

NM_PUBLIC f16 nm_clamp_f16(f16 x, f16 y, f16 z) {
  return first(smaller(larger(both(x), both(y)), both(z)));
}
NM_PUBLIC bf16 nm_clamp_bf16(bf16 x, bf16 y, bf16 z) {
  return first(smaller(larger(both(x), both(y)), both(z)));
}
NM_PUBLIC f16x2 nm_clamp_f16x2(f16x2 x, f16x2 y, f16x2 z) { return smaller(larger(x, y), z); }
NM_PUBLIC bf16x2 nm_clamp_bf16x2(bf16x2 x, bf16x2 y, bf16x2 z) { return smaller(larger(x, y), z); }
NM_PUBLIC float nm_clamp_f32(float x, float y, float z) { return smaller(larger(x, y), z); }
NM_PUBLIC double nm_clamp_f64(double x, double y, double z) { return smaller(larger(x, y), z); }

NM_PUBLIC f16 nm_maxmag_f16(f16 x, f16 y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmax_f16(x, y) : magnitude_bits(x) > magnitude_bits(y) ? x : y;
}
NM_PUBLIC bf16 nm_maxmag_bf16(bf16 x, bf16 y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmax_bf16(x, y) : magnitude_bits(x) > magnitude_bits(y) ? x : y;
}
NM_PUBLIC float nm_maxmag_f32(float x, float y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmax_f32(x, y) : magnitude_bits(x) > magnitude_bits(y) ? x : y;
}
NM_PUBLIC double nm_maxmag_f64(double x, double y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmax_f64(x, y) : magnitude_bits(x) > magnitude_bits(y) ? x : y;
}

NM_PUBLIC f16 nm_minmag_f16(f16 x, f16 y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmin_f16(x, y) : magnitude_bits(x) < magnitude_bits(y) ? x : y;
}
NM_PUBLIC bf16 nm_minmag_bf16(bf16 x, bf16 y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmin_bf16(x, y) : magnitude_bits(x) < magnitude_bits(y) ? x : y;
}
NM_PUBLIC float nm_minmag_f32(float x, float y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmin_f32(x, y) : magnitude_bits(x) < magnitude_bits(y) ? x : y;
}
NM_PUBLIC double nm_minmag_f64(double x, double y) {
  bool undecided = magnitude_bits(x) == magnitude_bits(y) || is_nan(x) || is_nan(y);
  return undecided ? nm_fmin_f64(x, y) : magnitude_bits(x) < magnitude_bits(y) ? x : y;
}
