// x^a y^b / B(a, b), for positive shapes of any size. With s = a + b, the shifted shapes p = a + 1
// and q = b + 1, and r = p + q, Stirling's formula for B(p, q) gives
//
//   x^a y^b / B(a, b) = a b e^E / D,
//   E = a ln(x r / p) + b ln(y r / q) - (mu(p) + mu(q) - mu(r)),
//   D = s (1 - 1 / r) sqrt(2 pi p q / r).
//
// The shift keeps mu's arguments above 1, so one path serves tiny shapes too. E reaches -104 in
// float and -745 in double before a result underflows, so it is found in two words.
#pragma once

#include <beta/binet.h>
#include <beta/scaled.h>
#include <log/extended.h>

// Shapes are multiplied by this unit, so that their sums, and their products with logarithms, are
// finite and have normal reciprocals. In such terms `unit` stands for 1.
enum { UNIT_PLACES = 12 };
static const Real unit = (Real)1 / (1 << UNIT_PLACES);

// All but the last are multiplied by the unit.
typedef struct {
  Real2 a, b, p, q, r;
  Scaled s;
} Shapes;

NM_INLINE Shapes shapes_of(Real2 a, Real2 b) {
  Shapes shapes = {.a = both_words_times(a, unit), .b = both_words_times(b, unit)};
  shapes.p = plus_word(shapes.a, unit);
  shapes.q = plus_word(shapes.b, unit);
  shapes.r = sum_of(shapes.p, shapes.q);
  // a + b may overflow, and the unit times it may underflow.
  bool is_large = shapes.r.hi > 1;
  shapes.s = scaled_magnitude(is_large ? add(shapes.a.hi, shapes.b.hi) : add(a.hi, b.hi));
  shapes.s.exponent += is_large ? UNIT_PLACES : 0;
  return shapes;
}

NM_INLINE Real over_shape(Real2 shape) { return mul(quick_recip(shape.hi), unit); }

NM_INLINE Real binet_of_shapes(Shapes shapes) {
  return binet_of_beta(over_shape(shapes.p), over_shape(shapes.q), over_shape(shapes.r));
}

// D
NM_INLINE Scaled power_divisor(Shapes shapes) {
  Scaled square = over(times(scaled_normal(shapes.p.hi), scaled_normal(shapes.q.hi)),
                       scaled_normal(shapes.r.hi));
  square.exponent += UNIT_PLACES;
  Real factor = fma(over_shape(shapes.r), -TYPED(root_two_pi), TYPED(root_two_pi));
  return times(times(shapes.s, (Scaled){factor, 0}), root_of(square));
}

// Half the logarithm of a ratio 2^n (1 + t) / (1 - t) is n (ln 2) / 2 + t + cubic, where
// cubic = atanh t - t and |t| < 0.172.
typedef struct {
  int n;
  Real2 t, cubic;
} LogRatio;

// Of top / bottom. Where that is near 1, t comes from `excess`, which is top - bottom, and so keeps
// its relative accuracy.
NM_INLINE LogRatio log_ratio(Scaled2 top, Real2 bottom, Real2 excess) {
  Scaled2 low = scaled_normal(bottom);
  int shift = scaled_normal(mul(top.value.hi, approx_recip(low.value.hi))).exponent;
  int n = shift + top.exponent - low.exponent;

  // t = difference / sum. The high words are within a factor of 2, so their difference is exact.
  Real scale = power_of_two(-shift);
  Real2 difference = {fma(top.value.hi, scale, negate(low.value.hi)),
                      fma(top.value.lo, scale, negate(low.value.lo))};
  if (n == 0)
    difference = both_words_times(excess, power_of_two(-low.exponent));
  Real2 sum = fast_two_sum(add(low.value.hi, low.value.hi), difference.hi);
  sum.lo = add(sum.lo, fma(low.value.lo, 2, difference.lo));
  Real inverse = quick_recip(sum.hi), t = mul(difference.hi, inverse);
  Real remainder =
      fma(negate(t), sum.lo, add(fma(negate(t), sum.hi, difference.hi), difference.lo));
  Real t_lo = mul(remainder, inverse);

  // t_lo counts with the cubic's slope, z + z^2 + ...
  Real2 z = two_product(t, t);
  Real2 cube = mul(z, t), factor = cube_factor(z);
  Real2 cubic = mul(cube, factor);
  cubic.lo = fma(fma(z.hi, z.hi, z.hi), t_lo, fma(cube.lo, factor.lo, cubic.lo));
  return (LogRatio){n, {t, t_lo}, fast_two_sum(cubic.hi, cubic.lo)};
}

// Each term is under the one before it, or that one is zero.
NM_INLINE Real2 half_log(LogRatio log) {
  Real2 whole = mul(
      (Real2){BY_PRECISION(LN_2_F32, LN_2_F64) / 2, BY_PRECISION(LN_2_TAIL_F32, LN_2_TAIL_F64) / 2},
      (Real)log.n);
  Real2 atanh = fast_two_sum(log.t.hi, log.cubic.hi);
  Real2 sum = fast_two_sum(whole.hi, atanh.hi);
  return fast_two_sum(sum.hi,
                      add(add(sum.lo, whole.lo), add(atanh.lo, add(log.t.lo, log.cubic.lo))));
}

// Half of a ln(top / p) - d, where p = a + 1 and d = top - p. Near the ratio 1 those two terms
// cancel. But there 2 p t = d - d t, which leaves a cubic - (d / 2 + 1) t.
NM_INLINE Real2 half_log_less_excess(Real2 a, Scaled2 top, Real2 p, Real2 d) {
  LogRatio log = log_ratio(top, p, d);
  Real2 half_d = both_words_times(d, (Real)0.5);
  Real2 near = mul(plus_word(half_d, unit), log.t), far = half_log(log);
  return difference_of(mul(a, log.n == 0 ? log.cubic : far), log.n == 0 ? near : half_d);
}

// a - (a + b) x, which is a + b times the distance of x below the mean. Every product is exact.
NM_INLINE Real2 below_mean(Real a, Real b, Real x) {
  Real2 s = two_sum(a, b);
  Real2 large = two_product(s.hi, negate(x)), small = two_product(s.lo, negate(x));
  return plus_word(plus_word(plus_word(two_sum(a, large.hi), large.lo), small.hi), small.lo);
}

// x^a y^b / (a b B(a, b)) for 0 < x <= 1/2 and y = 1 - x. The value is zero where e^E is too small
// for any tail to show.
NM_INLINE Scaled power_term(Shapes shapes, Real x, Real2 lambda) {
  // x r - p. The other side's excess, y r - q, is its opposite, so the two cancel in E.
  Real2 d = difference_of(both_words_times(fast_two_sum(-1, add(x, x)), unit), lambda);
  Scaled x_scaled = scaled_magnitude(x);
  Scaled2 r = scaled_normal(shapes.r);
  Scaled2 x_r = {mul(r.value, x_scaled.value), r.exponent + x_scaled.exponent};
  Scaled2 y_r = {mul(r.value, fast_two_sum(1, negate(x))), r.exponent};
  Real2 half = sum_of(half_log_less_excess(shapes.a, x_r, shapes.p, d),
                      half_log_less_excess(shapes.b, y_r, shapes.q, opposite_of(d)));
  if (half.hi < BY_PRECISION(-130, -800) * unit / 2)
    return (Scaled){0, 0};
  Real2 exponent = plus_word(both_words_times(half, 2 / unit), negate(binet_of_shapes(shapes)));
  return over(exp_scaled(exponent), power_divisor(shapes));
}
