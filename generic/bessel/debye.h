// Jn and Yn of a high order away from the turning point x = n, by Debye's expansions (DLMF 10.19).
//
// With w = sqrt|x^2 - n^2| and A = sqrt(2 / (pi w)):
//   x > n:  J + iY = A exp(i (T - pi/4)) (even - i odd),   T = w - n atan(w / n)
//   x < n:  J = A/2 exp(T) (even + odd),                   T = w - n atanh(w / n)
//           Y = -A exp(-T) (even - odd)
// `even` and `odd` are the even and the odd terms of a series 1 + ..., whose term k is at most
// about (k - 1)! / (2 pi |2T|^k). So it serves only where |T| is large.
//
// The absolute error of T becomes the result's relative one, and T is as large as n, so it has two
// words. In double that is enough for every order. In float, for x > n, it adds up to n / 2^22
// last places of the amplitude; that is far less than one last place of x moves it.
#pragma once

#include <bessel/two_words.h>
#include <bessel/wave.h>
#include <exp/core.h>

// The last term of the series; debye_terms has (k + 1) coefficients for each k up to it.
enum { LAST_DEBYE_TERM = BY_PRECISION(4, 10) };

// The function, or its derivative in x. That is w / x times the same expansion with other
// coefficients, and for x > n a quarter turn ahead.
typedef enum { VALUE, SLOPE } Quantity;

typedef struct {
  Real even, odd;
} DebyeSums;

// Term k is Uk(p) / n^k, where p = n / w, times i for x > n. Debye's polynomial Uk has the powers
// m = k, k + 2, ..., 3k, so the term is a polynomial in p^2 over w^k. The derivative's coefficient
// of p^m is (1 + 2m) / (1 - 2m) times Uk's. `inverse` is 1 / w.
NM_INLINE DebyeSums debye_sums(Quantity quantity, Real n, Real inverse, bool oscillates) {
  Real p = mul(n, inverse);
  Real p_squared = mul(p, oscillates ? negate(p) : p);
  Real inverse_squared = mul(inverse, oscillates ? negate(inverse) : inverse);
  // Horner's rule in 1 / w^2, on the two sums in turn.
  Real sum = 0, other_sum = 0;
  int index = 0;
#pragma clang loop unroll(disable)
  for (int k = LAST_DEBYE_TERM; k >= 0; k--) {
    Real term = 0;
#pragma clang loop unroll(disable)
    for (int m = 3 * k; m >= k; m -= 2) {
      Real factor = quantity == SLOPE ? close_quotient((Real)(1 + 2 * m), (Real)(1 - 2 * m)) : 1;
      term = fma(term, p_squared, mul(debye_terms[index++], factor));
    }
    Real next = fma(other_sum, inverse_squared, term);
    other_sum = sum;
    sum = next;
  }
  return (DebyeSums){sum, mul(other_sum, inverse)};
}

// 2 B(z), where B = z/3 - z^2/5 + z^3/7 - ... is 1 - atan(s) / s at z = s^2, and 1 - atanh(s) / s
// at z = -s^2. The terms stop where n times them is under 1/16 of a last place of 1: for
// |z| <= 1/2, after 87 at most.
NM_INLINE Real2 twice_arctangent_deficit(Real2 z, Real n) {
  Real2 sum = {0, 0}, power = z;
  for (int k = 3; absolute(mul(power.hi, n)) > power_of_two(-FRACTION_BITS - 4); k += 2) {
    sum = sum_of(sum, quotient_of(power, (Real2){(Real)k, 0}));
    power = mul(power, opposite_of(z));
  }
  return mul(sum, (Real)2);
}

typedef struct {
  Real2 phase;
  Real w;
} DebyePhase;

// T and w, for n/3 <= x <= 3n/2. Halving the angle gives one form for both sides. With
// z = (x - n) / (x + n) and s = sqrt|z|, w is s (x + n), and the angle is 2 atan s or 2 atanh s. So
//   T = s (x + n) - 2 n s (1 - B(z)) = s (x - n + 2 n B(z)),
// whose terms have one sign. For x > 3n/2, where z nears 1, the angle is taken from pi/2 instead.
// With r = n / x, c = sqrt(1 - r^2) and s = r / (1 + c), it is pi/2 - 2 atan s, and w = x - n s. So
//   T = x - n pi/2 + n s (1 - 2 B(s^2)),
// of which this returns only the last term, as the caller can reduce the others exactly.
NM_INLINE DebyePhase debye_phase(Real2 n, Real x, bool is_far) {
  const Real2 one = {1, 0}, wide_x = {x, 0};
  if (is_far) {
    // Past this x the term, about n^2 / 2x, is far under a last place of 1.
    Real2 r = quotient_of(n, (Real2){minimum(x, BY_PRECISION(0x1p100f, 0x1p200)), 0});
    Real2 c = root_of(difference_of(one, mul(r, r)));
    Real2 s = quotient_of(r, sum_of(one, c));
    Real2 rest = difference_of(one, twice_arctangent_deficit(mul(s, s), n.hi));
    return (DebyePhase){mul(mul(n, s), rest), mul(x, c.hi)};
  }
  Real2 gap = difference_of(wide_x, n), total = sum_of(wide_x, n);
  Real2 z = quotient_of(gap, total);
  Real2 s = root_of(sign_bit(z.hi) ? opposite_of(z) : z);
  Real2 w = mul(s, total);
  return (DebyePhase){mul(s, sum_of(gap, mul(n, twice_arctangent_deficit(z, n.hi)))),
                      add(w.hi, w.lo)};
}

// The sine and cosine of x + phase - pi/4 + quadrant pi/2. Any of the three words may be many
// turns, so each is reduced by itself, and then their sum.
NM_INLINE SinCos sin_cos_of_sum(Real x, Real2 phase, uint32_t quadrant) {
  Real2 sum = {half_turn[0] / -4, half_turn[1] / -4};
#pragma clang loop unroll(disable)
  for (int i = 0; i < 3; i++) {
    ReducedAngle part = reduce_by_half_pi(i == 0 ? x : i == 1 ? phase.hi : phase.lo);
    sum = sum_of(sum, (Real2){part.hi, part.lo});
    quadrant += part.quadrant;
  }
  ReducedAngle angle = reduce_moderate(sum.hi);
  return turn_by_quadrants(sin_cos_near_zero(add(angle.hi, add(angle.lo, sum.lo))),
                           angle.quadrant + quadrant);
}

// What J and Y round to far below the order.
NM_INLINE Real beyond_range(Kind kind) { return kind == FIRST_KIND ? 0 : -INFINITY_REAL; }

// For a finite x >= n/3 that is well away from n. The slope is served only for x < 2n, and that of
// Y only for x > n.
NM_RARE Real debye(Kind kind, Quantity quantity, uint32_t n, Real x) {
  Real2 order = in_two_words(n);
  bool oscillates = x > order.hi, is_far = x > mul(order.hi, (Real)1.5);
  DebyePhase t = debye_phase(order, x, is_far);
  Real root = inverse_root_of_any(t.w);
  DebyeSums sums = debye_sums(quantity, order.hi, mul(root, root), oscillates);
  Real amplitude = mul(root_of_two_over_pi, root);
  if (quantity == SLOPE)
    amplitude = mul(amplitude, close_quotient(t.w, x));

  if (oscillates) {
    // Y is J a quarter turn behind.
    uint32_t quadrant = (uint32_t)quantity - (uint32_t)kind - (is_far ? n : 0);
    SinCos wave = sin_cos_of_sum(is_far ? x : 0, t.phase, quadrant);
    return mul(amplitude, fma(wave.cos, sums.even, mul(wave.sin, sums.odd)));
  }
  // A is between 2^-16 and 1, so past this J rounds to zero and Y overflows.
  if (t.phase.hi < BY_PRECISION(-120, -800))
    return beyond_range(kind);
  Scaled growth = exp_scaled(kind == FIRST_KIND ? t.phase : opposite_of(t.phase));
  Real series =
      kind == FIRST_KIND ? mul(add(sums.even, sums.odd), (Real)0.5) : sub(sums.odd, sums.even);
  return scale_gradually(mul(mul(amplitude, series), growth.value), growth.exponent);
}
