// The conversions behind vload_half and vstore_half, on the bits of a half.
#include <target.h>

// `direction` is the sign of the infinity to round toward, or 0 to round toward zero.
NM_INLINE uint16_t round_directed(double x, int direction) {
  f16 nearest = to_f16(x);
  if (is_nan(x))
    return bits_of(nearest);
  uint64_t size = magnitude_bits(x), rounded_size = magnitude_bits(to_f64(nearest));
  bool away_from_zero = direction == (sign_bit(x) ? -1 : 1);
  return bits_of(nearest) + (away_from_zero ? rounded_size < size : -(rounded_size > size));
}

NM_PUBLIC float nm_internal_load_half(uint16_t bits) { return to_f32(as_f16(bits)); }
NM_PUBLIC uint16_t nm_internal_nearest_half_f32(float x) { return bits_of(to_f16(x)); }
NM_PUBLIC uint16_t nm_internal_nearest_half_f64(double x) { return bits_of(to_f16(x)); }

NM_PUBLIC uint16_t nm_internal_directed_half_f32(float x, int direction) {
  return round_directed(to_f64_keeping_subnormals(x), direction);
}
NM_PUBLIC uint16_t nm_internal_directed_half_f64(double x, int direction) {
  return round_directed(x, direction);
}
