// The remainder of any two numbers, by long division of their significands as integers. It serves
// every format, and no flush-to-zero mode touches it.
#pragma once

#include <target.h>

typedef struct {
  // The bits of the remainder's magnitude.
  uint64_t remainder;
  // The quotient's low bits.
  uint32_t quotient;
  uint32_t is_negative;
} Division;

// A significand with its leading one at `fraction_width`, and a biased exponent that may be
// below 1.
typedef struct {
  int64_t significand;
  int exponent;
} Unpacked;

NM_INLINE Unpacked normalise(int64_t significand, int exponent, int fraction_width) {
  int shift = __builtin_clzll(significand) - (63 - fraction_width);
  return (Unpacked){significand << shift, exponent - shift};
}

NM_INLINE Unpacked unpack(uint64_t bits, int fraction_width) {
  int exponent = bits >> fraction_width ? (int)(bits >> fraction_width) : 1;
  int64_t significand = (int64_t)bits - ((int64_t)(exponent - 1) << fraction_width);
  return normalise(significand, exponent, fraction_width);
}

NM_INLINE uint64_t pack(Unpacked x, int fraction_width) {
  if (x.exponent < 1)
    return x.significand >> (1 - x.exponent);
  return x.significand + ((int64_t)(x.exponent - 1) << fraction_width);
}

// A digit is estimated in float. Two conversions, the reciprocal and a product err by 2^-21 at most
// together, and the digit is under 2^20, so with its rounding it is off by less than one. The rest
// may then be negative, but stays smaller than the modulus.
enum { DIGIT_WIDTH = 19 };

// `x` and `y` are the bits of finite magnitudes, and y is not zero. The quotient is rounded to
// nearest even, or down.
NM_INLINE Division long_division(uint64_t x, uint64_t y, int fraction_width, bool to_nearest) {
  if (x == 0)
    return (Division){.remainder = 0};
  Unpacked dividend = unpack(x, fraction_width), divisor = unpack(y, fraction_width);
  // Under half of y, x is the remainder in either rounding.
  if (dividend.exponent < divisor.exponent - 1)
    return (Division){.remainder = x};
  if (dividend.exponent < divisor.exponent)
    divisor = (Unpacked){2 * divisor.significand, dividend.exponent};

  int64_t rest = dividend.significand, modulus = divisor.significand;
  float inverse = approx_recip((float)modulus);
  uint32_t quotient = 0;
  int gap = dividend.exponent - divisor.exponent;
#pragma clang loop unroll(disable)
  do {
    int width = gap < DIGIT_WIDTH ? gap : DIGIT_WIDTH;
    int digit = nearest_int(mul(mul((float)rest, inverse), power_of_two_f32(width)));
    // Both terms may wrap round, but their difference is smaller than the modulus.
    rest = (int64_t)(((uint64_t)rest << width) - (uint64_t)digit * modulus);
    quotient = (quotient << width) + digit;
    gap -= width;
  } while (gap > 0);
  if (rest < 0) {
    rest += modulus;
    quotient--;
  }

  // Past half the modulus, or at half with an odd quotient.
  bool rounds_up = to_nearest && 2 * rest + (quotient & 1) > modulus;
  if (rounds_up)
    rest = modulus - rest;
  uint64_t remainder =
      rest ? pack(normalise(rest, divisor.exponent, fraction_width), fraction_width) : 0;
  return (Division){remainder, quotient + rounds_up, rounds_up};
}
