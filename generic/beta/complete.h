// B(a, b) = Gamma(a) Gamma(b) / Gamma(a + b) or its logarithm, for any arguments.
//
// Positive ones take power.h's formula at x = y = 1. Negative ones reflect to positive ones, which
// are exact in two words. With s = a + b and S(z) = 1 / (Gamma(z) Gamma(-z)) = -z sin(pi z) / pi,
//
//   B(a, b) = S(s) / S(a) * B(-s, b)             for a < 0 < b and s < 0,
//           = 1 / (S(a) B(-a, s))                for a < 0 < s,
//           = S(s) / (S(a) S(b) B(-a, -b))       for a < 0 and b < 0.
#pragma once

#include <beta/power.h>
#include <log/core.h>
#include <trig/half_turns.h>

// factor * e^(log / unit)
typedef struct {
  Scaled factor;
  Real2 log;
} Product;

NM_INLINE Product beta_of_positive(Real2 first, Real2 second) {
  bool in_order = first.hi <= second.hi;
  Real2 a = in_order ? first : second, b = in_order ? second : first;
  Shapes shapes = shapes_of(a, b);
  Scaled2 r = scaled_normal(shapes.r);
  // ln(r / q) may underflow, but b times it is near p, and only what it lacks of p is computed.
  Real2 half = sum_of(mul(shapes.a, half_log(log_ratio(r, shapes.p, shapes.q))),
                      sum_of(half_log_less_excess(shapes.b, r, shapes.q, shapes.p),
                             both_words_times(shapes.p, (Real)0.5)));
  return (Product){
      over(power_divisor(shapes), times(scaled_magnitude(a.hi), scaled_magnitude(b.hi))),
      plus_word(both_words_times(half, -2), mul(binet_of_shapes(shapes), unit))};
}

// S(z) for a negative z. It has the sign of Gamma(z), and is zero at the poles.
NM_RARE Scaled reflection_factor(Real hi, Real lo) {
  Real turn = less_whole_turns(hi), whole = round_even(add(turn, lo));
  Real rest = add(sub(turn, whole), lo);
  if (counts_as_zero(rest))
    return (Scaled){0, 0};
  Scaled sine = scaled_magnitude(rest);
  if (absolute(rest) > (Real)0x1p-30)
    sine = scaled_normal(close_quotient(sinpi_reduced(absolute(rest)),
                                        BY_PRECISION(pi_f32, word_of(pi_words_f64, 0))));
  if (sign_bit(rest) != (absolute(whole) == 1))
    sine.value = negate(sine.value);
  return times(sine, scaled_magnitude(hi));
}

NM_INLINE bool is_whole(Real x) {
  return counts_as_zero(x) || bits_of(round_even(x)) == bits_of(x);
}

NM_INLINE bool is_pole(Real x) { return counts_as_zero(x) || (sign_bit(x) && is_whole(x)); }

// A result of zero or infinity, or its logarithm.
NM_INLINE Real extreme(Real result, bool wants_log) {
  if (!wants_log)
    return result;
  return is_infinite(result) ? INFINITY_REAL : -INFINITY_REAL;
}

NM_INLINE Real value_of(Product product) {
  // Beyond this limit no factor brings the result back into range.
  const Real limit = BY_PRECISION(400, 1900) * unit;
  if (absolute(product.log.hi) > limit)
    product.log = (Real2){copy_sign(limit, product.log.hi), 0};
  return unscaled(times(product.factor, exp_scaled(both_words_times(product.log, 1 / unit))));
}

NM_INLINE Real log_of(Product product) {
  Scaled size = {absolute(product.factor.value), product.factor.exponent};
  Real2 log_size = log_extended_of_split(split_of(size));
  return mul(sum_of(product.log, both_words_times(log_size, unit)).hi, 1 / unit);
}

// The infinities at the poles have SciPy's signs.
NM_LONG Real complete_beta(Real a, Real b, bool wants_log) {
  if (is_nan(a) || is_nan(b))
    return NAN_REAL;
  // B(1, b) = 1 / b holds the only zeros of the logarithm that an argument can hit.
  Real partner = a == 1 ? b : a;
  if (rarely(a == 1 || b == 1) && is_finite(partner) && !counts_as_zero(partner))
    return wants_log ? sub(0, log_of_split(split_of(scaled_magnitude(partner))))
                     : divide(1, partner);

  Real2 first = {a, 0}, second = {b, 0};
  Scaled factor = {1, 0};
  bool inverts = false;

  if (rarely(is_pole(a) || is_pole(b))) {
    // Where Gamma(a + b) has a pole too, the limit is (-1)^other B(1 - pole - other, other).
    Real pole = is_pole(a) ? a : b, other = is_pole(a) ? b : a;
    if (is_infinite(pole) || is_infinite(other) || !is_whole(other) || add(pole, other) >= 1)
      return INFINITY_REAL;
    factor.value = absolute(less_whole_turns(other)) == 1 ? -1 : 1;
    if (is_pole(other))
      return extreme(copy_sign(INFINITY_REAL, factor.value), wants_log);
    first = plus_word(fast_two_sum(negate(pole), negate(other)), 1);
    second.hi = other;
  } else if (rarely(sign_bit(a) || sign_bit(b))) {
    // Near the origin B is (a + b) / (a b). Scaled up, that sum cannot be subnormal.
    if (maximum(absolute(a), absolute(b)) < (Real)0x1p-96) {
      a = mul(a, (Real)0x1p64);
      b = mul(b, (Real)0x1p64);
      factor.exponent = 64;
    }
    Real low = sign_bit(a) ? a : b, high = sign_bit(a) ? b : a;
    Scaled divisor = reflection_factor(low, 0);
    if (is_infinite(high))
      return extreme(copy_sign(high, divisor.value), wants_log);
    if (sign_bit(high))
      divisor = times(divisor, reflection_factor(high, 0));
    Real2 s = two_sum(low, high);
    if (s.hi <= 0)
      factor = times(factor, reflection_factor(s.hi, s.lo));
    if (factor.value == 0)
      return extreme(copy_sign((Real)0, divisor.value), wants_log);
    factor = over(factor, divisor);
    inverts = sign_bit(high) || s.hi > 0;
    first = inverts ? (Real2){negate(low), 0} : opposite_of(s);
    second = s.hi > 0 ? s : (Real2){absolute(high), 0};
  } else if (rarely(is_infinite(a) || is_infinite(b))) {
    return bits_of(a) == bits_of(b) ? NAN_REAL : extreme(0, wants_log);
  }

  Product product = beta_of_positive(first, second);
  product = inverts ? (Product){over(factor, product.factor), opposite_of(product.log)}
                    : (Product){times(factor, product.factor), product.log};
  return wants_log ? log_of(product) : value_of(product);
}
