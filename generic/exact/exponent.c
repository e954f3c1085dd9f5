// frexp, ilogb and logb. A normal number's exponent is read from its field; zeros, subnormals,
// infinities and NaN take a rare path.
#include <exact/lanes.h>
#include <nm.h>
#include <target/merge.h>

// The sign is shifted out, and the exponent field lowered by one, so that one test finds the rest.
NM_INLINE uint32_t lowered(float x) { return 2 * bits_of(x) - (1u << 24); }
NM_INLINE uint32_t lowered(double x) { return 2 * high_word(x) - (1u << 21); }
NM_INLINE bool is_normal(float x) { return lowered(x) < lowered(INFINITY_F32); }
NM_INLINE bool is_normal(double x) { return lowered(x) < lowered(INFINITY_F64); }

// x = fraction 2^exponent.
typedef struct {
  float fraction;
  int exponent;
} FloatParts;

typedef struct {
  double fraction;
  int exponent;
} DoubleParts;

NM_INLINE FloatParts normal_parts(float x) {
  return (FloatParts){as_f32(merge_bits(0x7f800000, bits_of(0.5f), bits_of(x))),
                      (int)(lowered(x) >> 24) - 125};
}
NM_INLINE DoubleParts normal_parts(double x) {
  uint32_t high = merge_bits(0x7ff00000, high_word(0.5), high_word(x));
  return (DoubleParts){from_words(high, low_word(x)), (int)(lowered(x) >> 21) - 1021};
}

// A subnormal's bits count units of 2^-149. Converting the count works in a flush-to-zero mode too,
// which bfloat16 needs.
NM_RARE FloatParts unusual_parts(float x) {
  if (magnitude_bits(x) == 0 || !is_finite(x))
    return (FloatParts){x, 0};
  FloatParts parts = normal_parts((float)(int32_t)magnitude_bits(x));
  return (FloatParts){flip_sign(parts.fraction, bits_of(x)), parts.exponent - 149};
}
NM_RARE DoubleParts unusual_parts(double x) {
  if (magnitude_bits(x) == 0 || !is_finite(x))
    return (DoubleParts){x, 0};
  DoubleParts parts = normal_parts((double)(int64_t)magnitude_bits(x));
  return (DoubleParts){flip_sign(parts.fraction, high_word(x)), parts.exponent - 1074};
}

NM_PUBLIC float nm_frexp_f32(float x, int *out) {
  FloatParts parts = normal_parts(x);
  if (rarely(!is_normal(x)))
    parts = unusual_parts(x);
  *out = parts.exponent;
  return parts.fraction;
}
NM_PUBLIC double nm_frexp_f64(double x, int *out) {
  DoubleParts parts = normal_parts(x);
  if (rarely(!is_normal(x)))
    parts = unusual_parts(x);
  *out = parts.exponent;
  return parts.fraction;
}
NM_PUBLIC bf16 nm_frexp_bf16(bf16 x, int *out) { return shorten(nm_frexp_f32(to_f32(x), out)); }

// The extremes are OpenCL's FP_ILOGB0 and FP_ILOGBNAN. A subnormal's leading one gives its
// exponent.
NM_RARE int unusual_ilogb(float x) {
  return !is_finite(x)            ? INT32_MAX
         : magnitude_bits(x) == 0 ? INT32_MIN
                                  : 31 - 149 - __builtin_clz(magnitude_bits(x));
}
NM_RARE int unusual_ilogb(double x) {
  return !is_finite(x)            ? INT32_MAX
         : magnitude_bits(x) == 0 ? INT32_MIN
                                  : 63 - 1074 - __builtin_clzll(magnitude_bits(x));
}

NM_PUBLIC int nm_ilogb_f32(float x) {
  int exponent = normal_parts(x).exponent - 1;
  return rarely(!is_normal(x)) ? unusual_ilogb(x) : exponent;
}
NM_PUBLIC int nm_ilogb_f64(double x) {
  int exponent = normal_parts(x).exponent - 1;
  return rarely(!is_normal(x)) ? unusual_ilogb(x) : exponent;
}
NM_PUBLIC int nm_ilogb_bf16(bf16 x) { return nm_ilogb_f32(to_f32(x)); }

NM_RARE float unusual_logb(float x) {
  return !is_finite(x)            ? mul(x, x)
         : magnitude_bits(x) == 0 ? -INFINITY_F32
                                  : (float)unusual_ilogb(x);
}
NM_RARE double unusual_logb(double x) {
  return !is_finite(x)            ? mul(x, x)
         : magnitude_bits(x) == 0 ? -INFINITY_F64
                                  : (double)unusual_ilogb(x);
}

NM_PUBLIC float nm_logb_f32(float x) {
  float exponent = (float)(normal_parts(x).exponent - 1);
  return rarely(!is_normal(x)) ? unusual_logb(x) : exponent;
}
NM_PUBLIC double nm_logb_f64(double x) {
  double exponent = (double)(normal_parts(x).exponent - 1);
  return rarely(!is_normal(x)) ? unusual_logb(x) : exponent;
}
NM_PUBLIC bf16 nm_logb_bf16(bf16 x) { return shorten(nm_logb_f32(to_f32(x))); }
