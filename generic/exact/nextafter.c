// Neighbouring numbers of one sign have neighbouring bits. A zero starts with the sign of y.
#include <core/narrow_order.h>
#include <nm.h>

// For 16-bit numbers that are not NaN. Comparing bits keeps bfloat16's subnormals in any mode.
NM_INLINE uint16_t step_toward(uint16_t x, uint16_t y) {
  uint16_t start = (x & 0x7fff) == 0 ? y & 0x8000 : x;
  uint16_t next = start + ((order_key(start) < order_key(y)) != (start >> 15) ? 1 : -1);
  return start == y ? y : next;
}

NM_PUBLIC f16 nm_nextafter_f16(f16 x, f16 y) {
  uint16_t next = step_toward(bits_of(x), bits_of(y));
  return as_f16(is_nan(x) || is_nan(y) ? 0x7e00 : next);
}
NM_PUBLIC bf16 nm_nextafter_bf16(bf16 x, bf16 y) {
  uint16_t next = step_toward(bits_of(x), bits_of(y));
  return as_bf16(is_nan(x) || is_nan(y) ? 0x7fc0 : next);
}

NM_PUBLIC float nm_nextafter_f32(float x, float y) {
  float start = x == 0.0f ? as_f32(bits_of(y) & 0x80000000) : x;
  uint32_t next = bits_of(start) + ((x < y) != sign_bit(start) ? 1 : -1);
  next = x == y ? bits_of(y) : next;
  return __builtin_isunordered(x, y) ? NAN_F32 : as_f32(next);
}

NM_RARE double unusual_next(double x, double y) {
  return is_nan(x) || is_nan(y) ? NAN_F64 : x == y ? y : from_words(high_word(y) & 0x80000000, 1);
}

NM_PUBLIC double nm_nextafter_f64(double x, double y) {
  double next = as_f64(bits_of(x) + ((x < y) != sign_bit(x) ? 1 : -1));
  return rarely(!__builtin_islessgreater(x, y) || x == 0.0) ? unusual_next(x, y) : next;
}
