// Comparisons. Those of numbers are the hardware's; whether one is NaN is read from its bits.
// Halves are compared as floats, because a caller's flush-to-zero mode flushes half subnormals.
#include <nm.h>

// As float, a bfloat16 subnormal could be flushed. As a signed integer, its bits keep the order.
NM_INLINE int rank(bf16 x) { return sign_bit(x) ? -magnitude_bits(x) : magnitude_bits(x); }
NM_INLINE bool ordered(bf16 x, bf16 y) { return !is_nan(x) && !is_nan(y); }

NM_PUBLIC int nm_isequal_f16(f16 x, f16 y) { return to_f32(x) == to_f32(y); }
NM_PUBLIC int nm_isequal_bf16(bf16 x, bf16 y) { return ordered(x, y) && rank(x) == rank(y); }
NM_PUBLIC int nm_isequal_f32(float x, float y) { return x == y; }
NM_PUBLIC int nm_isequal_f64(double x, double y) { return x == y; }

NM_PUBLIC int nm_isless_f16(f16 x, f16 y) { return to_f32(x) < to_f32(y); }
NM_PUBLIC int nm_isless_bf16(bf16 x, bf16 y) { return ordered(x, y) && rank(x) < rank(y); }
NM_PUBLIC int nm_isless_f32(float x, float y) { return x < y; }
NM_PUBLIC int nm_isless_f64(double x, double y) { return x < y; }

NM_PUBLIC int nm_islessequal_f16(f16 x, f16 y) { return to_f32(x) <= to_f32(y); }
NM_PUBLIC int nm_islessequal_bf16(bf16 x, bf16 y) { return ordered(x, y) && rank(x) <= rank(y); }
NM_PUBLIC int nm_islessequal_f32(float x, float y) { return x <= y; }
NM_PUBLIC int nm_islessequal_f64(double x, double y) { return x <= y; }

NM_PUBLIC int nm_isnotequal_f16(f16 x, f16 y) { return !nm_isequal_f16(x, y); }
NM_PUBLIC int nm_isnotequal_bf16(bf16 x, bf16 y) { return !nm_isequal_bf16(x, y); }
NM_PUBLIC int nm_isnotequal_f32(float x, float y) { return !nm_isequal_f32(x, y); }
NM_PUBLIC int nm_isnotequal_f64(double x, double y) { return !nm_isequal_f64(x, y); }

NM_PUBLIC int nm_isgreater_f16(f16 x, f16 y) { return nm_isless_f16(y, x); }
NM_PUBLIC int nm_isgreater_bf16(bf16 x, bf16 y) { return nm_isless_bf16(y, x); }
NM_PUBLIC int nm_isgreater_f32(float x, float y) { return nm_isless_f32(y, x); }
NM_PUBLIC int nm_isgreater_f64(double x, double y) { return nm_isless_f64(y, x); }

NM_PUBLIC int nm_isgreaterequal_f16(f16 x, f16 y) { return nm_islessequal_f16(y, x); }
NM_PUBLIC int nm_isgreaterequal_bf16(bf16 x, bf16 y) { return nm_islessequal_bf16(y, x); }
NM_PUBLIC int nm_isgreaterequal_f32(float x, float y) { return nm_islessequal_f32(y, x); }
NM_PUBLIC int nm_isgreaterequal_f64(double x, double y) { return nm_islessequal_f64(y, x); }

NM_PUBLIC int nm_islessgreater_f16(f16 x, f16 y) {
  return __builtin_islessgreater(to_f32(x), to_f32(y));
}
NM_PUBLIC int nm_islessgreater_bf16(bf16 x, bf16 y) { return ordered(x, y) && rank(x) != rank(y); }
NM_PUBLIC int nm_islessgreater_f32(float x, float y) { return __builtin_islessgreater(x, y); }
NM_PUBLIC int nm_islessgreater_f64(double x, double y) { return __builtin_islessgreater(x, y); }

NM_PUBLIC int nm_isunordered_f16(f16 x, f16 y) { return is_nan(x) || is_nan(y); }
NM_PUBLIC int nm_isunordered_bf16(bf16 x, bf16 y) { return is_nan(x) || is_nan(y); }
NM_PUBLIC int nm_isunordered_f32(float x, float y) { return is_nan(x) || is_nan(y); }
NM_PUBLIC int nm_isunordered_f64(double x, double y) { return is_nan(x) || is_nan(y); }

NM_PUBLIC int nm_isordered_f16(f16 x, f16 y) { return !nm_isunordered_f16(x, y); }
NM_PUBLIC int nm_isordered_bf16(bf16 x, bf16 y) { return !nm_isunordered_bf16(x, y); }
NM_PUBLIC int nm_isordered_f32(float x, float y) { return !nm_isunordered_f32(x, y); }
NM_PUBLIC int nm_isordered_f64(double x, double y) { return !nm_isunordered_f64(x, y); }
