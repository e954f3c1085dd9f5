// cbrt and rcbrt. The guess is a power of |x| from cube_guess.h, right to about 16 bits. Float
// refines it by one step of Newton's rule, and double by a binomial series. Arguments far from one
// are first scaled by a power of eight.
//
// Bounds, for all x: cbrt 0.9 ULP in float and 0.55 in double; rcbrt 1.2 and 0.9.
#include <core/leading_word.h>
#include <core/regular.h>
#include <nm.h>
#include <root/cube_guess.h>

// A float must be finite, and large enough that its residual, a multiple of about 2^-48 x, is not
// subnormal. A double must fit a normal float, for the guess. Doubling a word drops its sign.
NM_INLINE bool has_moderate_size(Real x) {
  uint32_t low = leading_word(BY_PRECISION(0x1p-64f, 0x1p-126));
  uint32_t high = leading_word(BY_PRECISION(INFINITY_F32, 0x1p128));
  return 2 * leading_word(x) - 2 * low < 2 * (high - low);
}

// g + (x - g^3) / (3 g^2), where one power gives both 1 / g^2 and g = x / g^2.
NM_INLINE float moderate_cbrt(float x) {
  float inverse_square = guess_rcbrt_squared(x), root = mul(x, inverse_square);
  return fma(fma(negate(mul(root, root)), root, x), mul(inverse_square, 1.0f / 3), root);
}

NM_INLINE float signed_guess(float x) { return flip_sign(guess_rcbrt(x), bits_of(x)); }

// y + y (1 - x y^3) / 3.
NM_INLINE float moderate_rcbrt(float x) {
  float guess = signed_guess(x);
  float residual = fma(negate(mul(x, guess)), mul(guess, guess), 1.0f);
  return fma(mul(residual, 1.0f / 3), guess, guess);
}

// With the residual e = 1 - |x| y^3 of that guess y, cbrt x = x y^2 (1 - e)^(-2/3) exactly. Since
// |e| < 2^-14, the binomial series can stop after e^3. The product x y^2 is kept in two words,
// and the low one takes its share, |lo| y, from e.
NM_INLINE double moderate_cbrt(double x) {
  static NM_BANKED const double cbrt_series[] = {0x1.5555555555555p-1, 0x1.1c71c71c71c72p-1,
                                                 0x1.f9addp-2};
  double guess = short_rcbrt(x), square = mul(guess, guess);
  double root = mul(x, square), minus_lo = fma(negate(x), square, root);
  double residual = fma(negate(absolute(root)), guess, 1.0);
  return fma(x, square, mul(fma(root, residual, minus_lo), POLYNOMIAL(residual, cbrt_series)));
}

// Likewise rcbrt x = y (1 - e)^(-1/3).
NM_INLINE double moderate_rcbrt(double x) {
  static NM_BANKED const double rcbrt_series[] = {0x1.5555555555555p-2, 0x1.c71c71c71c71cp-3,
                                                  0x1.61f9bp-3};
  double guess = copy_sign(short_rcbrt(x), x);
  double residual = fma(negate(mul(x, mul(guess, guess))), guess, 1.0);
  return fma(mul(guess, residual), POLYNOMIAL(residual, rcbrt_series), guess);
}

NM_INLINE Real moderate_root(Real x, bool inverted) {
  return inverted ? moderate_rcbrt(x) : moderate_cbrt(x);
}

// Zero, infinity and NaN are their own cube roots. The reciprocal swaps the first two.
NM_INLINE Real special_root(Real x, bool inverted) {
  return inverted && !is_nan(x) ? as_real(bits_of(x) ^ bits_of(INFINITY_REAL)) : x;
}

// For a moderate float, or a special value.
NM_INLINE Real moderate_or_special_root(Real x, bool inverted) {
  Real root = moderate_root(x, inverted);
  if (!GUESS_KNOWS_SPECIAL_VALUES)
    return has_moderate_size(x) ? root : special_root(x, inverted);
  // Newton's step is then 0 times infinity for them, and that NaN is cheaper to test for.
  return is_ordered(root, root) ? root : inverted ? signed_guess((float)x) : x;
}

// In float the scaling costs less than a branch round it would.
NM_INLINE Real root_without_branch(Real x, bool inverted) {
  const Real factor = 0x1p96f, root_factor = inverted ? 0x1p32f : 0x1p-32f;
  bool is_small = absolute(x) < 0x1p-64f;
  Real raised = mul(x, factor), root = moderate_or_special_root(is_small ? raised : x, inverted);
  Real lowered = mul(root, root_factor);
  return is_small ? lowered : root;
}

// For a double. With n a third of the exponent, x / 8^n is over 2^-52 even for a subnormal, unless
// that is flushed. 8^-n itself may be out of range.
NM_RARE Real extreme_root(Real x, bool inverted) {
  int n = (int)((leading_magnitude(x) >> EXPONENT_PLACE) / 3) - EXPONENT_BIAS / 3;
  Real scaled = mul(mul(x, power_of_two(-n)), power_of_two(-2 * n));
  if (ARITHMETIC_MAY_FLUSH && is_tiny(scaled))
    return special_root(scaled, inverted);
  return mul(moderate_root(scaled, inverted), power_of_two(inverted ? -n : n));
}

NM_INLINE Real cube_root(Real x, bool inverted) {
  if (REAL_BITS == 32)
    return root_without_branch(x, inverted);
  Real root = moderate_root(x, inverted);
  if (rarely(!has_moderate_size(x)))
    return is_regular(x) ? extreme_root(x, inverted) : special_root(x, inverted);
  return root;
}

NM_PUBLIC Real TYPED(nm_cbrt)(Real x) { return cube_root(x, false); }
NM_PUBLIC Real TYPED(nm_rcbrt)(Real x) { return cube_root(x, true); }
