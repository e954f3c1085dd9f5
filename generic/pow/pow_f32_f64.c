// pow, powr, pown and rootn: |x|^y = e^(2 t), with t = y (ln |x|) / 2. An absolute error in 2 t is
// a relative one in the result, and 2 t reaches 88 in float and 709 in double, so t has two words
// (log/extended.h, exponential.h). The bound is 0.99 ULP, for all arguments.
//
// One branch takes the special values, negative bases and results near the ends of the range. Only
// a subnormal base makes a call.
#include <core/range.h>
#include <core/regular.h>
#include <log/extended.h>
#include <nm.h>
#include <pow/ends.h>
#include <pow/exponential.h>

NM_INLINE bool is_subnormal(Real x) {
  return magnitude_bits(x) - 1 < ((RealBits)1 << FRACTION_BITS) - 1;
}

NM_RARE Real power_of_subnormal(Real x, Real y_hi, Real y_lo) {
  Split split = lowered_if_subnormal(split_near_one(raised_if_subnormal(x)), x);
  Real2 t = mul(half_log_extended(split), (Real2){y_hi, y_lo});
  return finish_exponential(exp_of_twice(t), t.hi, exp_limit / 2);
}

NM_INLINE Real without_sign(Real x) { return with_leading_word(x, leading_magnitude(x)); }

NM_INLINE Real2 half_log_of_magnitude(Real x) {
  return half_log_extended(split_near_one(without_sign(x)));
}

// Whether |x| is a normal number, and e^(2 t) is too. Float has the exponent at hand, and may leave
// out the two ends of the normal numbers.
NM_INLINE bool is_usual(Real x, Real2 t) {
  Real size = without_sign(x);
  bool is_normal =
      BY_PRECISION(absolute(split_near_one(size).exponent) < 126, is_positive_and_normal(size));
  return (int)is_normal & (int)is_within(t.hi, exp_normal_limit / 2);
}

NM_INLINE Real usual_power(Scaled power) { return scale_normal(power.value, power.exponent); }

NM_INLINE Real unusual_power(Real x, Real2 y, Real half_log, Scaled power) {
  return rarely(is_subnormal(x)) ? power_of_subnormal(x, y.hi, y.lo)
                                 : power_at_ends(x, y.hi, half_log, power);
}

// For pown and rootn, whose y is finite.
NM_INLINE Real power_of_magnitude(Real x, Real2 y, Real2 half_log, Real2 t) {
  Scaled power = exp_of_twice(t);
  if (rarely(!is_usual(x, t)))
    return y.hi == 0 ? 1 : unusual_power(x, y, half_log.hi, power);
  return usual_power(power);
}

// x^y from |x|^y, for x with its sign bit set. y is 1 from the nearest even number if it is odd.
NM_INLINE Real with_negative_base(Real power, Real y, bool needs_whole_y) {
  Real distance = absolute(fma(round_even(mul(y, (Real)0.5)), -2, y));
  Real unless_odd = (int)(distance != 0) & (int)needs_whole_y ? NAN_REAL : power;
  Real if_odd = negate(power);
  return distance == 1 ? if_odd : unless_odd;
}

// A fractional power is NaN, except of -0 and -inf. An infinite y counts as even.
NM_INLINE Real with_any_negative_base(Real power, Real x, Real y) {
  return with_negative_base(power, y, !is_infinite(y) & (int)is_regular(x));
}

NM_INLINE Real with_sign_if_odd(Real power, Real x, int n) {
  return flip_sign(power, leading_word(x) & (uint32_t)n << 31);
}

NM_RARE Real pow_of_subnormal(Real x, Real y) {
  Real power = power_of_subnormal(x, y, 0);
  return sign_bit(x) ? with_any_negative_base(power, x, y) : power;
}

// Where powr gives NaN for 0^0, inf^0, NaN^0 or a power of 1, pow gives 1.
NM_INLINE Real pow_at_ends(Real x, Real y, Real half_log, Scaled scaled) {
  Real power = power_at_ends(x, y, half_log, scaled);
  return (int)(y == 0) | (int)(absolute(x) == 1) ? 1 : power;
}

// As signed words, these lie below the least normal number, and so does +0.
NM_INLINE bool is_negative_or_subnormal(Real x) {
  return (int)((int32_t)leading_word(x) < EXPONENT_UNIT) & (int)(bits_of(x) != 0);
}

// An unrolled tile has a copy of all this for each call, and must fit the instruction cache.
NM_PUBLIC Real TYPED(nm_pow)(Real x, Real y) {
  Real2 half_log = half_log_of_magnitude(x), t = mul(half_log, y);
  Scaled scaled = exp_of_twice(t);
  Real power = usual_power(scaled);
  if (!rarely(!is_usual(x, t) | (int)sign_bit(x)))
    return power;
  // In float the steps for the ends are a fifth of the work, so a negative base skips them. y is
  // finite here, but without that test ptxas finds this side short enough to run for all lanes.
  if (REAL_BITS == 32 && is_usual(x, t))
    return with_negative_base(power, y, !is_infinite(y));
  power = pow_at_ends(x, y, half_log.hi, scaled);
  if (!is_negative_or_subnormal(x))
    return power;
  return rarely(is_subnormal(x)) ? pow_of_subnormal(x, y) : with_any_negative_base(power, x, y);
}

NM_PUBLIC Real TYPED(nm_powr)(Real x, Real y) {
  Real2 half_log = half_log_of_magnitude(x), t = mul(half_log, y);
  Scaled power = exp_of_twice(t);
  if (!rarely(!is_usual(x, t) | (int)sign_bit(x)))
    return usual_power(power);
  // t is NaN for 1^inf.
  if ((int)is_below_zero(x) | (int)is_nan(t.hi))
    return NAN_REAL;
  return unusual_power(x, (Real2){y, 0}, half_log.hi, power);
}

NM_PUBLIC Real TYPED(nm_pown)(Real x, int n) {
  // A double holds any int. In float, n less its low 7 bits has at most 24.
  Real2 y = BY_PRECISION(fast_two_sum((Real)(n & ~127), (Real)(n & 127)), ((Real2){n, 0}));
  Real2 half_log = half_log_of_magnitude(x), t = mul(half_log, BY_PRECISION(y, y.hi));
  return with_sign_if_odd(power_of_magnitude(x, y, half_log, t), x, n);
}

// y = 1 / n in two words, of which the second is Newton's correction to the first. An n past 2^24
// is rounded in float, but then |t| is under 2^-18, and that error is far below the last place.
NM_PUBLIC Real TYPED(nm_rootn)(Real x, int n) {
  Real inverse = approx_recip((Real)n);
  if (REAL_BITS == 64) // This approximation has only 19 bits.
    inverse = fma(fma(negate((Real)n), inverse, 1), inverse, inverse);
  Real2 y = {inverse, mul(fma(negate((Real)n), inverse, 1), inverse)};
  Real2 half_log = half_log_of_magnitude(x);
  Real root = with_sign_if_odd(power_of_magnitude(x, y, half_log, mul(half_log, y)), x, n);
  return n == 0 || (is_below_zero(x) && n % 2 == 0) ? NAN_REAL : root;
}
