// Either tail of the gamma distribution: the lower one P(a, x), or the upper one Q = 1 - P.
//
// The tail on x's side of max(a, 1) is computed, and the other is 1 less that. No loop depends on
// the arguments.
//
//   region                      method
//   a large, x near a           uniform.h
//   a < 1 and x < 1, for Q      small_shape.h
//   elsewhere                   fraction.h
#pragma once

#include <exp/core.h>
#include <incomplete_gamma/fraction.h>
#include <incomplete_gamma/leading_term.h>
#include <incomplete_gamma/small_shape.h>
#include <incomplete_gamma/uniform.h>

// Below this shape Q is proportional to a.
static const Real tiny_shape = BY_PRECISION(0x1p-40, 0x1p-80);

// From this shape on, both tails round to 0 or 1 even at the neighbours of x = a.
static const Real huge_shape = BY_PRECISION(0x1p60, 0x1p120);

// The tail, and the size of its derivative in ln x, which is a D. Both are to be scaled by
// 2^exponent.
typedef struct {
  Real value, density;
  int exponent;
} Tail;

// e^-E, or something that is far below the subnormals but within scale_gradually's reach.
NM_INLINE Scaled decayed(Real2 exponent) {
  Real limit = BY_PRECISION(170, 1400);
  bool is_far = exponent.hi > limit;
  return exp_scaled(
      (Real2){negate(is_far ? limit : exponent.hi), is_far ? 0 : negate(exponent.lo)});
}

// For 0 < x < 2 huge_shape, and a < huge_shape that is far above the subnormals.
NM_LONG Tail gamma_tail(Real a, Real x, bool wants_upper) {
  Real m = maximum(a, (Real)1);
  Decay decay = decay_of(a, m, x);
  Scaled power = decayed(decay.exponent);
  Real h = factorial_slope(minimum(a, (Real)1)), inverse_root = moderate_rsqrt(m);
  Real height = a < 1 ? mul(fma(a, h, 1), TYPED(inverse_e)) : peak_height(inverse_root);
  Real density = mul(mul(a, height), power.value);

  // P goes this way too where it is so near 1 that the fraction's errors could lift it above.
  bool upper = x >= m;
  if (!upper && a < (wants_upper ? 1 : (Real)0x1p-10)) {
    Real q = upper_tail_by_series(a, x, decay.log_ratio, h);
    return (Tail){wants_upper ? q : sub(1, q), scale_gradually(density, power.exponent), 0};
  }

  Real factor = is_near_large_shape(a, decay.exponent.hi)
                    ? tail_by_expansion(decay.exponent.hi, inverse_root, height, upper)
                    : mul(height, tail_by_fraction(a, x, upper));
  Real value = mul(factor, power.value);
  if (upper == wants_upper)
    return (Tail){value, density, power.exponent};
  return (Tail){sub(1, scale_gradually(value, power.exponent)),
                scale_gradually(density, power.exponent), 0};
}

// -0 is neither.
NM_INLINE bool is_negative_or_nan(Real x) {
  return magnitude_bits(x) != 0 && bits_of(x) > bits_of(INFINITY_REAL);
}
