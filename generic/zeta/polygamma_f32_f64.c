// The derivative of order n of digamma, within 16 ULP. Orders 0 and 1 are digamma and trigamma. The
// others are (-1)^(n + 1) n! zeta(n + 1, x), summed by hurwitz.h and negative.h with n! / x^(n + 1)
// as the leading power. For an even n there is a zero beside each negative half-integer, where the
// table adds an absolute bound.
//
// As in SciPy, a negative n gives NaN, and from n = 1 on a pole gives (-1)^(n + 1) infinity.
#include <bessel/two_words.h>
#include <gamma/reflection.h>
#include <nm.h>
#include <zeta/negative.h>

// The last n whose factorial the type holds exactly.
enum { LAST_EXACT_FACTORIAL = BY_PRECISION(13, 22) };

NM_INLINE Real exact_factorial(int n) {
  Real product = 2;
#pragma clang loop unroll(disable)
  for (int k = 3; k <= n; k++)
    product = mul(product, (Real)k);
  return product;
}

// n - e x, to a last place of 1, where it is small beside n. The large terms cancel exactly.
NM_INLINE Real2 order_less_e_times(Real2 n, Real2 x) {
  const Real *e = TYPED(e_words);
  Real2 first = two_product(x.hi, e[0]), second = two_product(x.hi, e[1]);
  Real2 sum = two_sum(sub(n.hi, first.hi), n.lo);
  sum = difference_of(sum, two_sum(first.lo, second.hi));
  sum = difference_of(sum, mul((Real2){e[0], e[1]}, x.lo));
  return difference_of(sum, (Real2){fma(x.hi, e[2], second.lo), 0});
}

// n ln(n / (e x)). The result is in range only where this is small, so for a large n the quotient
// is so near 1 that two floats do not hold it well enough. With d = n - e x it is then
// -n ln(1 - d / n) = d + d^2 / (2 n) + d^3 / (3 n^2) + ..., where |d| / n is under 2^-12.
NM_INLINE Real2 stirling_exponent(Real2 n, Real2 x) {
  if (REAL_BITS == 32 && n.hi >= (Real)0x1p20) {
    Real2 d = order_less_e_times(n, x);
    // The clamp keeps the sign of an exponent that is far out of range.
    Real share = maximum(quotient_plus(d.hi, n.hi, 0), -1);
    return sum_of(d, (Real2){mul(mul(d.hi, share), fma(share, (Real)1 / 3, (Real)0.5)), 0});
  }
  Real2 e = {TYPED(e_words)[0], TYPED(e_words)[1]};
  return mul(log_of_pair(quotient_of(n, mul(e, x))), n);
}

// n! / x^(n + 1) = (n / (e x))^n e^c sqrt(2 pi n) / x, where c is Stirling's series in 1 / n.
NM_INLINE Scaled stirling_power(int order, Real2 x) {
  static const Real stirling_series[] = {(Real)1 / 12, (Real)-1 / 360, (Real)1 / 1260,
                                         (Real)-1 / 1680, (Real)1 / 1188};
  Real2 n = in_two_words((uint32_t)order);
  Real inverse = close_reciprocal(n.hi);
  Real correction = mul(inverse, POLYNOMIAL(mul(inverse, inverse), stirling_series));
  Scaled power = wide_exp(sum_of(stirling_exponent(n, x), (Real2){correction, 0}));
  return times(power, close_quotient(moderate_sqrt(mul(n.hi, TYPED(two_pi))), x.hi));
}

// n! / x^(n + 1)
NM_LONG Scaled leading_power(int n, Real x_hi, Real x_lo) {
  Real2 x = {x_hi, x_lo};
  if (n <= LAST_EXACT_FACTORIAL)
    return times(inverse_power((Real)(n + 1), x), exact_factorial(n));
  // Beyond these limits the result is infinite or zero, whatever the relative sum.
  if (!is_between(x.hi, (Real)0x1p-60, (Real)0x1p60))
    return (Scaled){1, x.hi < 1 ? 4096 : -4096};
  return stirling_power(n, x);
}

// n! zeta(n + 1, x), for a positive and finite x.
NM_LONG Real size_at_positive(int n, Real x_hi, Real x_lo) {
  return finish_sum(leading_power(n, x_hi, x_lo), relative_sum(add((Real)n, 1), x_hi));
}

// The same for any other x.
NM_RARE Real size_at_unusual(int n, Real x) {
  if (is_nan(x))
    return x;
  if (magnitude_bits(x) == 0 || has_no_gamma(x))
    return INFINITY_REAL;
  if (is_infinite(x))
    return 0;
  Real offset = less_nearest_integer(x);
  Real2 mirrored = two_sum(1, negate(x));
  return reflected_sum(add((Real)n, 1), leading_power(n, absolute(offset), 0),
                       size_at_positive(n, mirrored.hi, mirrored.lo), offset, n % 2 == 0);
}

NM_LONG Real polygamma_of_low_order(int n, Real x) {
  if (n < 0)
    return NAN_REAL;
  return n == 0 ? TYPED(nm_digamma)(x) : TYPED(nm_trigamma)(x);
}

NM_PUBLIC Real TYPED(nm_polygamma)(int n, Real x) {
  if (n < 2)
    return polygamma_of_low_order(n, x);
  Real size = rarely(!is_finite_above(x, 0)) ? size_at_unusual(n, x) : size_at_positive(n, x, 0);
  return n % 2 == 0 ? negate(size) : size;
}
