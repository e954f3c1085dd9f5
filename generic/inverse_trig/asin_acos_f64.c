// asin and acos in double. One polynomial gives asin on [0, 1/2]; from 1/2 up it gives
// acos |x| = 2 asin sqrt((1 - |x|) / 2). Every lane computes the root, so none diverges.
#include <inverse_trig/angle.h>
#include <nm.h>

// 2 sqrt z, by two Newton steps. A negative z gives NaN.
NM_INLINE double twice_root(double z) {
  // Only zero is raised: the root would be NaN.
  uint32_t high = __builtin_elementwise_max(high_word(z), high_word(0x1p-100));
  double inverse = approx_rsqrt(from_words(high, 0));
  double half_inverse = from_words(high_word(inverse) - (1 << 20), low_word(inverse));
  double root = mul(z, inverse);
  root = fma(fma(-root, root, z), half_inverse, root);
  return fma(fma(-root, root, z), inverse, add(root, root));
}

// acos |x| is 2 asin of this number's root.
NM_INLINE double half_versine(double x) { return fma(absolute(x), -0.5, 0.5); }

// So many eighths of a turn, plus the series with this leading term.
NM_INLINE double add_series(int eighths, double leading, double x) {
  static NM_BANKED const double asin_tail[] = {
      0x1.555555555539p-3,  0x1.333333336e80fp-4, 0x1.6db6db427a4f8p-5,  0x1.f1c72c38fb342p-6,
      0x1.6e89f440197a7p-6, 0x1.1c6be1a687738p-6, 0x1.c6fdc1aaa5333p-7,  0x1.8ec2fca604435p-7,
      0x1.abcf5cd7c44efp-8, 0x1.3ff4a990b2879p-6, -0x1.09d32833a0d94p-6, 0x1.056d6c8139f2bp-5};
  double inner_square = mul(x, x);
  double square = reaches(x, 0.5) ? half_versine(x) : inner_square;
  return fma(mul(leading, square), POLYNOMIAL(square, asin_tail), add_eighths(eighths, leading));
}

NM_PUBLIC double nm_asin_f64(double x) {
  bool outer = reaches(x, 0.5);
  double chord = twice_root(half_versine(x));
  // Right in magnitude only.
  return copy_sign(add_series(outer ? -2 : 0, outer ? chord : x, x), x);
}

NM_PUBLIC double nm_acos_f64(double x) {
  bool outer = reaches(x, 0.5);
  double chord = flip_sign(twice_root(half_versine(x)), high_word(x));
  // Right in magnitude only.
  return absolute(add_series(outer ? 4 * sign_bit(x) : -2, outer ? chord : x, x));
}
