// Single operations, each rounded once. The 16-bit fma must not go through float, which would round
// it twice.
#include <exact/lanes.h>
#include <nm.h>

NM_PUBLIC f16 nm_fma_f16(f16 x, f16 y, f16 z) { return first(fma(both(x), both(y), both(z))); }
NM_PUBLIC bf16 nm_fma_bf16(bf16 x, bf16 y, bf16 z) { return first(fma(both(x), both(y), both(z))); }
NM_PUBLIC f16x2 nm_fma_f16x2(f16x2 x, f16x2 y, f16x2 z) { return fma(x, y, z); }
NM_PUBLIC bf16x2 nm_fma_bf16x2(bf16x2 x, bf16x2 y, bf16x2 z) { return fma(x, y, z); }
NM_PUBLIC float nm_fma_f32(float x, float y, float z) { return fma(x, y, z); }
NM_PUBLIC double nm_fma_f64(double x, double y, double z) { return fma(x, y, z); }

NM_PUBLIC bf16 nm_fdim_bf16(bf16 x, bf16 y) {
  bf16 difference = first(sub(both(x), both(y)));
  // Equal infinities are the one pair of numbers whose difference is NaN.
  bool is_zero = is_nan(difference) ? !is_nan(x) && bits_of(x) == bits_of(y) : sign_bit(difference);
  return as_bf16(is_zero ? 0 : bits_of(difference));
}
NM_PUBLIC float nm_fdim_f32(float x, float y) { return x <= y ? 0.0f : sub(x, y); }
NM_PUBLIC double nm_fdim_f64(double x, double y) { return x <= y ? 0.0 : sub(x, y); }

NM_PUBLIC float nm_recip_f32(float x) { return divide(1.0f, x); }
NM_PUBLIC double nm_recip_f64(double x) { return divide(1.0, x); }
