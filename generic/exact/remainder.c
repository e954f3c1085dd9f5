// fmod, remainder and remquo. An approximate reciprocal gives a guess q at the integer quotient,
// and one fma gives |x| - q |y|. If that lies in the remainder's interval, the guess was right and
// the fma exact. Everything else, from huge quotients to NaN, fails that test and takes long
// division.
#include <exact/lanes.h>
#include <exact/long_division.h>
#include <nm.h>

typedef struct {
  float remainder;
  uint32_t quotient;
} FloatDivision;

typedef struct {
  double remainder;
  uint32_t quotient;
} DoubleDivision;

NM_RARE FloatDivision divide_slowly(float x, float y, bool to_nearest) {
  Division d =
      long_division(magnitude_bits(x), magnitude_bits(y), 23, bits_of(INFINITY_F32), to_nearest);
  return (FloatDivision){as_f32(d.remainder | d.is_negative << 31), d.quotient};
}
NM_RARE DoubleDivision divide_slowly(double x, double y, bool to_nearest) {
  Division d =
      long_division(magnitude_bits(x), magnitude_bits(y), 52, bits_of(INFINITY_F64), to_nearest);
  return (DoubleDivision){flip_sign(as_f64(d.remainder), d.is_negative << 31), d.quotient};
}

// |x / y| rounded to an integer, plus a power of two that puts the units in the last place.
NM_INLINE float shifted_quotient(float x, float y) {
  return fma(absolute(x), approx_recip(absolute(y)), 0x1p23f);
}
NM_INLINE double shifted_quotient(double x, double y) {
  double inverse = approx_recip(y);
  inverse = fma(fma(-y, inverse, 1.0), inverse, inverse);
  return fma(absolute(x), absolute(inverse), 0x1p52);
}

// The divisions are of |x| by |y|. Their tests compare bits, so a negative number or a NaN fails.
NM_INLINE float modulo(float x, float y, bool must_be_slow) {
  float minus_quotient = sub(0x1p23f, shifted_quotient(x, y));
  if (sign_bit(fma(minus_quotient, absolute(y), absolute(x))))
    minus_quotient = add(minus_quotient, 1.0f);
  float rest = fma(minus_quotient, absolute(y), absolute(x));
  if (rarely(must_be_slow || bits_of(rest) >= magnitude_bits(y)))
    rest = divide_slowly(x, y, false).remainder;
  return flip_sign(rest, bits_of(x));
}

NM_PUBLIC double nm_fmod_f64(double x, double y) {
  double minus_quotient = sub(0x1p52, shifted_quotient(x, y));
  bool too_large = sign_bit(fma(minus_quotient, absolute(y), absolute(x)));
  double rest = fma(add(minus_quotient, too_large ? 1.0 : 0.0), absolute(y), absolute(x));
  if (rarely(high_word(rest) >= magnitude_word(y)))
    rest = divide_slowly(x, y, false).remainder;
  return flip_sign(rest, high_word(x));
}

NM_INLINE FloatDivision divide_to_nearest(float x, float y, bool wants_quotient,
                                          bool must_be_slow) {
  float shifted = shifted_quotient(x, y);
  float rest = fma(sub(0x1p23f, shifted), absolute(y), absolute(x));
  FloatDivision division = {rest, bits_of(shifted)};
  if (rarely(must_be_slow || bits_of(add(absolute(rest), absolute(rest))) >= magnitude_bits(y) ||
             (wants_quotient && bits_of(shifted) >= bits_of(0x1p24f))))
    division = divide_slowly(x, y, true);
  return (FloatDivision){flip_sign(division.remainder, bits_of(x)), division.quotient};
}

NM_INLINE DoubleDivision divide_to_nearest(double x, double y, bool wants_quotient) {
  double shifted = shifted_quotient(x, y);
  double rest = fma(sub(0x1p52, shifted), absolute(y), absolute(x));
  DoubleDivision division = {rest, low_word(shifted)};
  // Adding to the exponent doubles a normal number, and more than doubles a subnormal one.
  if (rarely(magnitude_word(rest) + (1 << 20) >= magnitude_word(y) ||
             (wants_quotient && high_word(shifted) >= high_word(0x1p53))))
    division = divide_slowly(x, y, true);
  return (DoubleDivision){flip_sign(division.remainder, high_word(x)), division.quotient};
}

// Whether the remainder could be subnormal, and so at the mercy of the caller's mode.
NM_INLINE bool near_underflow(bf16 x, bf16 y) {
  return is_tiny(x) || magnitude_bits(y) < bits_of(shorten(0x1p-118f));
}

NM_INLINE int seven_bits(uint32_t quotient, bool is_negative) {
  return is_negative ? -(int)(quotient & 127) : (int)(quotient & 127);
}

NM_PUBLIC float nm_fmod_f32(float x, float y) { return modulo(x, y, false); }
NM_PUBLIC bf16 nm_fmod_bf16(bf16 x, bf16 y) {
  return shorten(modulo(to_f32(x), to_f32(y), near_underflow(x, y)));
}

NM_PUBLIC bf16 nm_remainder_bf16(bf16 x, bf16 y) {
  return shorten(divide_to_nearest(to_f32(x), to_f32(y), false, near_underflow(x, y)).remainder);
}
NM_PUBLIC float nm_remainder_f32(float x, float y) {
  return divide_to_nearest(x, y, false, false).remainder;
}
NM_PUBLIC double nm_remainder_f64(double x, double y) {
  return divide_to_nearest(x, y, false).remainder;
}

NM_PUBLIC bf16 nm_remquo_bf16(bf16 x, bf16 y, int *out) {
  FloatDivision division = divide_to_nearest(to_f32(x), to_f32(y), true, near_underflow(x, y));
  *out = seven_bits(division.quotient, sign_bit(x) != sign_bit(y));
  return shorten(division.remainder);
}
NM_PUBLIC float nm_remquo_f32(float x, float y, int *out) {
  FloatDivision division = divide_to_nearest(x, y, true, false);
  *out = seven_bits(division.quotient, sign_bit(x) != sign_bit(y));
  return division.remainder;
}
NM_PUBLIC double nm_remquo_f64(double x, double y, int *out) {
  DoubleDivision division = divide_to_nearest(x, y, true);
  *out = seven_bits(division.quotient, sign_bit(x) != sign_bit(y));
  return division.remainder;
}
