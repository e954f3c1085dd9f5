// The 16-bit forms of betaincinv, within 0.99 ULP. Rounding the float result does not always serve.
#include <core/rounding_test.h>
#include <nm.h>

// Whether the caller's flush-to-zero mode could change a bfloat16 result.
NM_INLINE bool may_be_flushed(bf16 a, bf16 b, bf16 x, float result) {
  RoundingTest test = {.result_count = 1, .results = {result}, .near_subnormals = is_tiny(result)};
  watch_argument(&test, a);
  watch_argument(&test, b);
  watch_argument(&test, x);
  return needs_double(&test);
}

// With both shapes this small, the error of the float inverse would show.
NM_INLINE bool is_sensitive(float a, float b) { return maximum(a, b) < 0x1p-5f; }

// The scalar and the pair: the float `result`, rounded, or the double one if `in_doubt` holds.
#define FORMS_WITH_DOUBT(type, in_doubt)                                                           \
  NM_RARE type root_in_double(type a, type b, type x) {                                            \
    return to_##type(nm_betaincinv_f64(to_f64(a), to_f64(b), to_f64(x)));                          \
  }                                                                                                \
  NM_PUBLIC type nm_betaincinv_##type(type a, type b, type x) {                                    \
    float result = nm_betaincinv_f32(to_f32(a), to_f32(b), to_f32(x));                             \
    return rarely(in_doubt) ? root_in_double(a, b, x) : to_##type(result);                         \
  }                                                                                                \
  NM_PUBLIC type##x2 nm_betaincinv_##type##x2(type##x2 a, type##x2 b, type##x2 x) {                \
    return pair(nm_betaincinv_##type(a.x, b.x, x.x), nm_betaincinv_##type(a.y, b.y, x.y));         \
  }

FORMS_WITH_DOUBT(bf16, is_sensitive(to_f32(a), to_f32(b)) || may_be_flushed(a, b, x, result))
FORMS_WITH_DOUBT(f16, is_sensitive(to_f32(a), to_f32(b)))
