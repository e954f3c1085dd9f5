// asin and acos in double. Bounds: 1.8 ULP for asin and 1.5 for acos.
//
// One polynomial gives asin t = t + t^3 tail(t^2) for |t| <= 1/2. With z = (1 - |x|) / 2, which is
// exact from |x| = 1/2 up, acos |x| = 2 asin sqrt z brings the rest of the domain into that range:
//
//                asin x                          acos x
//   |x| < 1/2    the series                      pi/2 - asin x
//   x >= 1/2     pi/2 - 2 asin sqrt z            2 asin sqrt z
//   x <= -1/2    -(pi/2 - 2 asin sqrt z)         pi - 2 asin sqrt z
//
// A branch skips the root under 1/2. All lanes meet again for the polynomial.
#include <inverse_trig/angle.h>
#include <inverse_trig/twice_root.h>
#include <nm.h>

// base + cube * tail(square). The base is the leading term plus a multiple of pi/2.
typedef struct {
  double base, cube, square;
} Series;

NM_INLINE Series series_of(double base, double leading, double square) {
  return (Series){base, mul(leading, square), square};
}

// So many eighths of a turn, plus 2 asin sqrt z with the sign of the word `sign`.
NM_INLINE Series outer_series(int eighths, uint32_t sign, double x) {
  double z = fma(absolute(x), -0.5, 0.5);
  double chord = flip_sign(twice_root(z), sign);
  return series_of(add_eighths(eighths, chord), chord, z);
}

NM_INLINE double sum_of(Series series) {
  static NM_BANKED const double asin_tail[] = {
      0x1.555555555539p-3,  0x1.333333336e80fp-4, 0x1.6db6db427a4f8p-5,  0x1.f1c72c38fb342p-6,
      0x1.6e89f440197a7p-6, 0x1.1c6be1a687738p-6, 0x1.c6fdc1aaa5333p-7,  0x1.8ec2fca604435p-7,
      0x1.abcf5cd7c44efp-8, 0x1.3ff4a990b2879p-6, -0x1.09d32833a0d94p-6, 0x1.056d6c8139f2bp-5};
  return fma(series.cube, POLYNOMIAL(series.square, asin_tail), series.base);
}

NM_PUBLIC double nm_asin_f64(double x) {
  Series series = series_of(x, x, mul(x, x));
  if (reaches(x, 0.5)) {
    series = outer_series(-2, 0, x); // -asin |x|
    series.base = flip_sign(series.base, ~high_word(x));
    series.cube = flip_sign(series.cube, ~high_word(x));
  }
  return sum_of(series);
}

// Under 1/2 the sum is asin x - pi/2, which is -acos x.
NM_PUBLIC double nm_acos_f64(double x) {
  Series series = series_of(add_eighths(-2, x), x, mul(x, x));
  if (reaches(x, 0.5))
    series = outer_series(4 * sign_bit(x), high_word(x), x);
  return absolute(sum_of(series));
}
