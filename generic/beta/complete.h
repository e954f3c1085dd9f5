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

// factor * B(a, b), or factor / B(a, b), for positive a and b. A factor of zero or infinity is the
// result itself.
typedef struct {
  Scaled factor;
  Real2 a, b;
  bool inverts;
} Reflected;

NM_INLINE Reflected special(Real result) { return (Reflected){.factor = {result, 0}}; }

// Where Gamma(a + b) has a pole too, the limit is (-1)^other B(1 - pole - other, other). The
// infinities have SciPy's signs.
NM_INLINE Reflected reflect_pole(Real pole, Real other) {
  if (is_infinite(pole) || is_infinite(other) || !is_whole(other) || add(pole, other) >= 1)
    return special(INFINITY_REAL);
  Real sign = absolute(less_whole_turns(other)) == 1 ? -1 : 1;
  if (is_pole(other))
    return special(copy_sign(INFINITY_REAL, sign));
  return (Reflected){
      {sign, 0}, plus_word(fast_two_sum(negate(pole), negate(other)), 1), {other, 0}, false};
}

// For a negative a. Neither argument is a pole.
NM_INLINE Reflected reflect_negative(Real a, Real b) {
  Scaled factor = {1, 0};
  // Near the origin B is (a + b) / (a b). Scaled up, that sum cannot be subnormal.
  if (maximum(absolute(a), absolute(b)) < (Real)0x1p-96) {
    a = mul(a, (Real)0x1p64);
    b = mul(b, (Real)0x1p64);
    factor.exponent = 64;
  }
  Scaled divisor = reflection_factor(a, 0);
  if (is_infinite(b))
    return special(copy_sign(b, divisor.value));
  if (sign_bit(b))
    divisor = times(divisor, reflection_factor(b, 0));
  Real2 s = two_sum(a, b), size_of_a = {negate(a), 0}, size_of_b = {absolute(b), 0};
  if (s.hi > 0)
    return (Reflected){over(factor, divisor), size_of_a, s, true};
  factor = times(factor, reflection_factor(s.hi, s.lo));
  if (factor.value == 0)
    return special(copy_sign((Real)0, divisor.value));
  return (Reflected){over(factor, divisor), sign_bit(b) ? size_of_a : opposite_of(s), size_of_b,
                     sign_bit(b)};
}

NM_INLINE Reflected reflect(Real a, Real b) {
  if (rarely(is_pole(a) || is_pole(b)))
    return reflect_pole(is_pole(a) ? a : b, is_pole(a) ? b : a);
  if (rarely(sign_bit(a) || sign_bit(b)))
    return reflect_negative(sign_bit(a) ? a : b, sign_bit(a) ? b : a);
  if (rarely(is_infinite(a) || is_infinite(b)))
    return special(0);
  return (Reflected){{1, 0}, {a, 0}, {b, 0}, false};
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

// -x, but +0 for a zero. The fence keeps a caller's fast math from making a negation of it.
NM_INLINE Real opposite(Real x) { return sub(fence((Real)0), x); }

NM_LONG Real complete_beta(Real a, Real b, bool wants_log) {
  if (is_nan(a) || is_nan(b) || (bits_of(a) == bits_of(INFINITY_REAL) && bits_of(b) == bits_of(a)))
    return NAN_REAL;
  // B(1, b) = 1 / b holds the only zeros of the logarithm that an argument can hit.
  Real partner = a == 1 ? b : a;
  if (rarely(a == 1 || b == 1) && is_finite(partner) && !counts_as_zero(partner))
    return wants_log ? opposite(log_of_split(split_of(scaled_magnitude(partner))))
                     : divide(1, partner);

  Reflected form = reflect(a, b);
  if (is_infinite(form.factor.value))
    return wants_log ? INFINITY_REAL : form.factor.value;
  if (is_tiny(form.factor.value))
    return wants_log ? -INFINITY_REAL : form.factor.value;

  Product product = beta_of_positive(form.a, form.b);
  product = form.inverts ? (Product){over(form.factor, product.factor), opposite_of(product.log)}
                         : (Product){times(form.factor, product.factor), product.log};
  return wants_log ? log_of(product) : value_of(product);
}
