// Exact remainders, by a guess that is checked.
//
// An approximate reciprocal gives a guess q at the integer quotient, and one fma gives |x| - q |y|.
// If that lies in the remainder's interval, the guess was right; and since a true remainder is
// always representable, the fma was exact. Ties and special values fail that test, and are
// settled inline. The rest, mostly huge quotients, are divided digit by digit. The sign of x is
// applied last.
#pragma once

#include <core/division.h>
#include <core/integer_shift.h>
#include <core/leading_word.h>
#include <core/regular.h>
#include <exact/long_division.h>
#include <nm.h>

// The last place of this number is 1, so adding it rounds a small positive number to an integer.
static const Real quotient_shift = BY_PRECISION(0x1p23f, 0x1p52);

typedef struct {
  Real remainder;
  // The quotient's low bits.
  uint32_t quotient;
} RealDivision;

// About 1 / |y|: to 2^-23 in float, and after a Newton step to 2^-39 in double.
NM_INLINE float inverse_size(float y) { return approx_recip(absolute(y)); }
NM_INLINE double inverse_size(double y) { return absolute(refined_recip(y, approx_recip(y))); }

// quotient_shift plus the guess, the integer nearest |x / y|.
NM_INLINE Real shifted_quotient(Real x, Real y) {
  return fma(absolute(x), inverse_size(y), quotient_shift);
}

// A digit, even of one bit more, times the error of inverse_size is under 0.4. So the nearest
// integer to its estimate is off by less than one.
enum { REAL_DIGIT_WIDTH = BY_PRECISION(20, 36) };

// The most digits for which the first one's shift is finite: 6 in float and 27 in double.
enum { MOST_DIGITS = (EXPONENT_BIAS - 1 - FRACTION_BITS) / REAL_DIGIT_WIDTH + 1 };

// Long division in floating point, for a first digit that is at least 1. A digit whose last place
// is u leaves a rest of either sign that is under u |y|, and is a multiple of u times y's last
// place. So every fma is exact.
NM_INLINE RealDivision divide_by_digits(Real x, Real y, int further_digits, bool to_nearest) {
  Real rest = absolute(x), size = absolute(y), inverse = inverse_size(y), shifted;
  Real shift = mul(INTEGER_SHIFT, power_of_two(further_digits * REAL_DIGIT_WIDTH));
#pragma clang loop unroll(disable)
  do {
    shifted = fma(rest, inverse, shift);
    rest = fma(sub(shift, shifted), size, rest);
    shift = mul(shift, power_of_two(-REAL_DIGIT_WIDTH));
  } while (shift >= INTEGER_SHIFT);

  RealDivision division = {rest, bits_of(shifted)};
  if (sign_bit(rest))
    division = (RealDivision){add(rest, size), division.quotient - 1};
  // Past half of |y|, or at half with an odd quotient.
  RealBits doubled = bits_of(add(division.remainder, division.remainder));
  if (to_nearest && doubled + (division.quotient & 1) > bits_of(size))
    division = (RealDivision){sub(division.remainder, size), division.quotient + 1};
  return division;
}

// For a finite x and a regular y. Integers serve where the reciprocal or a rest could be subnormal,
// and for the very largest and smallest quotients.
NM_RARE RealDivision divide_slowly(Real x, Real y, bool to_nearest) {
  uint32_t y_field = leading_magnitude(y) >> EXPONENT_PLACE;
  // The quotient is over 2^gap and under 2^(gap + 2). A negative gap wraps round.
  uint32_t gap = (leading_magnitude(x) >> EXPONENT_PLACE) - y_field - 1;
  if (gap < MOST_DIGITS * REAL_DIGIT_WIDTH && y_field > FRACTION_BITS &&
      y_field < 2 * EXPONENT_BIAS - 2)
    return divide_by_digits(x, y, (int)(gap / REAL_DIGIT_WIDTH), to_nearest);
  Division d = long_division(magnitude_bits(x), magnitude_bits(y), FRACTION_BITS, to_nearest);
  return (RealDivision){flip_sign(as_real(d.remainder), d.is_negative << 31), d.quotient};
}

NM_INLINE RealDivision divide_any(Real x, Real y, bool to_nearest) {
  if ((int)is_finite(x) & (int)is_regular(y))
    return divide_slowly(x, y, to_nearest);
  Real size = as_real(magnitude_bits(x));
  return (RealDivision){(int)is_finite(x) & (int)is_infinite(y) ? size : NAN_REAL, 0};
}

// Each in the form that costs a GPU least.
NM_INLINE float plus_one_if(bool condition, float x) { return condition ? add(x, 1.0f) : x; }
NM_INLINE double plus_one_if(bool condition, double x) { return add(x, condition ? 1.0 : 0.0); }

// The remainder in [0, |y|). The nearest integer is one too many about half the time.
NM_INLINE Real modulo(Real x, Real y, bool must_be_slow) {
  if (absolute(x) < absolute(y))
    return x;
  Real minus_quotient = sub(quotient_shift, shifted_quotient(x, y));
  bool too_large = sign_bit(fma(minus_quotient, absolute(y), absolute(x)));
  Real rest = fma(plus_one_if(too_large, minus_quotient), absolute(y), absolute(x));
  // Each path signs its own result, so that all three meet at one point, which a GPU pays for.
  Real result = flip_sign(rest, leading_word(x));
  // As an unsigned word, a negative number or a NaN is above any |y|.
  if (rarely(must_be_slow || leading_word(rest) >= leading_magnitude(y)))
    result = flip_sign(divide_any(x, y, false).remainder, fence(leading_word(x)));
  return result;
}

// The leading word of 2 |x|, or more: raising the exponent more than doubles a subnormal.
NM_INLINE uint32_t doubled_word(float x) { return bits_of(add(absolute(x), absolute(x))); }
NM_INLINE uint32_t doubled_word(double x) { return magnitude_word(x) + (1 << 20); }

// Whether |x| lies just halfway between two multiples of |y|. Only an x under |y| / 2 can leave a
// rest that is rounded to that size.
NM_INLINE bool is_tie(Real x, Real y, Real rest) {
  return (int)is_equal(absolute(add(rest, rest)), absolute(y)) &
         (magnitude_bits(rest) <= magnitude_bits(x));
}

// Of a tie's two divisions, the one with the even quotient.
NM_INLINE RealDivision made_even(RealDivision tie) {
  uint32_t odd = tie.quotient & 1;
  return (RealDivision){flip_sign(tie.remainder, odd << 31),
                        sign_bit(tie.remainder) ? tie.quotient - odd : tie.quotient + odd};
}

// The remainder of magnitude at most |y| / 2. From twice the shift, the sum's low bits are no
// longer the quotient's.
NM_INLINE RealDivision divide_to_nearest(Real x, Real y, bool wants_quotient, bool must_be_slow) {
  Real shifted = shifted_quotient(x, y);
  Real rest = fma(sub(quotient_shift, shifted), absolute(y), absolute(x));
  // A rest that was flushed to zero would pass the test, though it may be over half of so small a
  // y.
  must_be_slow |= ARITHMETIC_MAY_FLUSH && absolute(y) <= BY_PRECISION(0x1p-125f, 0x1p-1021);
  RealDivision division = {rest, bits_of(shifted)};
  if (rarely(must_be_slow || doubled_word(rest) >= leading_magnitude(y) ||
             (wants_quotient && leading_word(shifted) >= leading_word(2 * quotient_shift))))
    division = !must_be_slow && is_tie(x, y, rest) ? made_even(division) : divide_any(x, y, true);
  return (RealDivision){flip_sign(division.remainder, leading_word(x)), division.quotient};
}

// What OpenCL's remquo stores.
NM_INLINE int seven_bits(uint32_t quotient, bool is_negative) {
  return is_negative ? -(int)(quotient & 127) : (int)(quotient & 127);
}
