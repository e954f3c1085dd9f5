// logaddexp and logaddexp2 in the 16-bit types, within 0.99 ULP: in float, unless the sum has
// cancelled so far that float's error could show, or flush-to-zero may have touched it.
#include <core/rounding_test.h>
#include <nm.h>

// Whether the sum is under 2^-6 of the larger argument.
NM_INLINE bool has_cancelled(float sum, float x, float y) {
  return magnitude_bits(sum) + (6 << 23) < magnitude_bits(maximum(x, y));
}

NM_INLINE bool is_unsure(float sum, f16 x, f16 y) {
  return has_cancelled(sum, to_f32(x), to_f32(y));
}

NM_INLINE bool is_unsure(float sum, bf16 x, bf16 y) {
  return has_cancelled(sum, to_f32(x), to_f32(y)) || is_subnormal(x) || is_subnormal(y) ||
         is_doubtful(sum);
}

#define SUM_FORM(name, type)                                                                       \
  NM_RARE type name##_in_double(type x, type y) {                                                  \
    return to_##type(nm_##name##_f64(to_f64(x), to_f64(y)));                                       \
  }                                                                                                \
  NM_PUBLIC type nm_##name##_##type(type x, type y) {                                              \
    float sum = nm_##name##_f32(to_f32(x), to_f32(y));                                             \
    return rarely(is_unsure(sum, x, y)) ? name##_in_double(x, y) : to_##type(sum);                 \
  }

SUM_FORM(logaddexp, f16)
SUM_FORM(logaddexp, bf16)
SUM_FORM(logaddexp2, f16)
SUM_FORM(logaddexp2, bf16)
