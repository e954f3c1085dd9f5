// Neighbouring numbers of one sign have neighbouring bits.
#include <nm.h>

// For numbers that are not NaN, in the format whose sign bit is `sign`.
NM_INLINE uint64_t step_toward(uint64_t from, uint64_t to, uint64_t sign) {
  uint64_t from_size = from & (sign - 1), to_size = to & (sign - 1);
  if (from == to || (from_size | to_size) == 0)
    return to;
  if (from_size == 0)
    return (to & sign) | 1;
  return ((from ^ to) & sign) || to_size < from_size ? from - 1 : from + 1;
}

NM_PUBLIC f16 nm_nextafter_f16(f16 x, f16 y) {
  return as_f16(is_nan(x) || is_nan(y) ? 0x7e00 : step_toward(bits_of(x), bits_of(y), 1u << 15));
}
NM_PUBLIC bf16 nm_nextafter_bf16(bf16 x, bf16 y) {
  return as_bf16(is_nan(x) || is_nan(y) ? 0x7fc0 : step_toward(bits_of(x), bits_of(y), 1u << 15));
}
NM_PUBLIC float nm_nextafter_f32(float x, float y) {
  return is_nan(x) || is_nan(y) ? NAN_F32 : as_f32(step_toward(bits_of(x), bits_of(y), 1u << 31));
}
NM_PUBLIC double nm_nextafter_f64(double x, double y) {
  return is_nan(x) || is_nan(y) ? NAN_F64 : as_f64(step_toward(bits_of(x), bits_of(y), 1ull << 63));
}
