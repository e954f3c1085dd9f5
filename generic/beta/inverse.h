// The x at which I_x(a, b) = y.
//
// It solves g = ln(T / target) = 0, where T is the smaller tail, in the variable t = ln(x / (1 -
// x)). In t the density is P = x^a (1 - x)^b / B(a, b), whose logarithm is concave for all shapes,
// and so g is concave too. Each step goes to the root of g's Taylor parabola. A step that would
// leave the bracket of the root halves the bracket instead.
//
// The root magnifies T's relative error by T / P. For a small a that is about the lesser of 1 / a
// and |ln x|, and for two small shapes it reaches 1 / (a + b). So the table's bound depends on
// them.
#pragma once

#include <beta/tail.h>

// After the free steps only halving is left, once for each bit of x and once more at most.
enum { FREE_STEPS = 16, MOST_INVERSE_STEPS = FREE_STEPS + BY_PRECISION(31, 63) };

// A short step leaves about the cube of g.
static const Real close_enough = BY_PRECISION(0x1p-10f, 0x1p-20);

// A step in t this long takes 1/2 to 0 or 1.
static const Real whole_range = BY_PRECISION(128, 800);

// x, after `step` is added to t.
NM_INLINE Real moved_by(Real x, Real step) {
  Real y = sub(1, x);
  if (absolute(step) < (Real)0.5) {
    Real change = join_expm1(expm1_parts(step));
    return fma(x, close_quotient(mul(y, change), fma(x, change, 1)), x);
  }
  Scaled growth = exp_scaled(maximum(minimum(step, whole_range), -whole_range));
  Scaled scaled_odds = over(times(scaled_magnitude(x), growth), scaled_normal(y));
  Real odds = minimum(unscaled(scaled_odds), (Real)0x1p60);
  return odds < (Real)0x1p-60 ? odds : close_quotient(odds, add(odds, 1));
}

// Where both shapes are below this, T is too flat to search. But there, to within about a + b in t,
//   I = b / (a + b) e^(a t) for t < 0,   1 - I = a / (a + b) e^(-b t) for t > 0,
// and y (a + b) - b can be found exactly.
static const Real flat_shapes = BY_PRECISION(0x1p-12f, 0x1p-26);

NM_INLINE Real quantile_of_flat(Real a, Real b, Real y) {
  const Real lift = BY_PRECISION(0x1p100f, 0x1p900);
  Real lack = below_mean(mul(b, lift), mul(a, lift), y).hi;
  bool is_below_half = lack > 0;
  // -|t| is ln(1 - share) over a shape. The share may underflow, so the logarithm gives only a
  // factor. At the upper clamp x is at an end already.
  Real lifted_share = divide(absolute(lack), is_below_half ? b : a);
  Real share = maximum(minimum(mul(lifted_share, 1 / lift), (Real)0.25), (Real)0x1p-60);
  Real factor = close_quotient(log1p_near_zero(negate(share)), share);
  Real fall =
      maximum(divide(mul(lifted_share, factor), mul(is_below_half ? a : b, lift)), -whole_range);
  return moved_by((Real)0.5, is_below_half ? fall : negate(fall));
}

// The step in t, where T is `tail` and has the logarithm g over its target.
NM_INLINE Real step_to_root(Real a, Real b, Real x, bool is_upper, Scaled tail, Real g) {
  bool is_mirrored = x > (Real)0.5;
  Real near = is_mirrored ? sub(1, x) : x;
  Shapes shapes = shapes_of((Real2){is_mirrored ? b : a, 0}, (Real2){is_mirrored ? a : b, 0});
  Real2 lambda = below_mean(shapes.a.hi, shapes.b.hi, near);
  Scaled power = power_term(shapes, near, lambda);
  Real newton = (Real)0x1p60, bend = 0;
  if (power.value != 0) {
    Scaled density = times(power, times(scaled_magnitude(a), scaled_magnitude(b)));
    newton = minimum(unscaled(over(tail, density)), newton);
    // g' = P / T and P' = lambda P give g'' / g'^2 = lambda T / P - 1, which is not positive.
    Real toward_mean = is_mirrored != is_upper ? negate(lambda.hi) : lambda.hi;
    bend = maximum(minimum(fma(mul(toward_mean, newton), 1 / unit, -1), 0), (Real)-0x1p30);
  }
  // Where the parabola has no root, this is twice Newton's step.
  Real root = moderate_sqrt(maximum(fma(mul(g, -2), bend, 1), (Real)0x1p-20));
  return mul(close_quotient(mul(g, is_upper ? 2 : -2), add(root, 1)), newton);
}

// The bits of the next x to try, given those that the last step proposes.
NM_INLINE RealBits inside_bracket(RealBits next, RealBits low, RealBits high, bool must_halve) {
  // Before a root is taken to be at 0 or 1, the number beside it is tried.
  if (next == 0)
    next = 1;
  if (next >= bits_of((Real)1))
    next = bits_of((Real)1) - 1;
  if (next <= low || next >= high || must_halve)
    next = (low + high) / 2;
  // A search for a normal root tries no subnormal, and so is the same under flush-to-zero.
  const RealBits least_normal = (RealBits)1 << FRACTION_BITS;
  return next < least_normal && high > least_normal ? least_normal : next;
}

NM_INLINE Real search_quantile(Real a, Real b, Real y) {
  enum { LIFT = 64 };
  bool is_upper = y > (Real)0.5;
  Scaled target = scaled_magnitude(is_upper ? sub(1, y) : y);

  // The bracket is in bits, whose midpoint is near the geometric mean. The start is p / r.
  RealBits low = 0, high = bits_of((Real)1);
  Real p = fma(a, unit, unit);
  RealBits next = bits_of(mul(p, quick_recip(add(p, fma(b, unit, unit)))));
#pragma clang loop unroll(disable)
  for (int count = 0; count < MOST_INVERSE_STEPS && high - low > 1; count++) {
    next = inside_bracket(next, low, high, count >= FREE_STEPS);
    Real x = as_real(next);
    Real lifted = beta_tail(a, b, x, is_upper, LIFT);

    bool is_short = true;
    Real moved = x;
    if (is_positive_and_normal(lifted) && !counts_as_zero(x)) {
      Scaled tail = scaled_normal(lifted);
      tail.exponent -= LIFT;
      Real g = log_of_split(split_of(over(tail, target)));
      Real step = step_to_root(a, b, x, is_upper, tail, g);
      moved = moved_by(x, step);
      if ((absolute(g) < close_enough && absolute(step) < (Real)0.25) || bits_of(moved) == next)
        return moved;
      is_short = g < 0;
    } else if (counts_as_zero(x)) {
      is_short = !is_upper;
    }
    if (is_short != is_upper)
      low = next;
    else
      high = next;
    next = bits_of(moved);
  }
  return counts_as_zero(as_real(low)) ? 0 : as_real(high);
}

// Unlike the tails, and like SciPy's, it takes no limit at a shape of zero or infinity.
NM_LONG Real beta_quantile(Real a, Real b, Real y) {
  if (!is_in_domain(a, b, y) || counts_as_zero(a) || counts_as_zero(b))
    return NAN_REAL;
  if (counts_as_zero(y) || y == 1)
    return y == 1 ? 1 : 0;
  if (is_infinite(a) || is_infinite(b))
    return NAN_REAL;
  if (rarely(maximum(a, b) < flat_shapes))
    return quantile_of_flat(a, b, y);
  return search_quantile(a, b, y);
}
