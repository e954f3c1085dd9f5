// The logarithms in double: x = 2^n (1 + f), and ln(1 + f) = 2 atanh s = f - s f + 2 s^3 / 3 + ...
// with s = f / (2 + f).
#include <log/core.h>
#include <nm.h>

// Whether an exponent is that of a positive normal number, the outermost aside. Every other
// argument gives a larger one. A high word compares as a float does.
NM_INLINE bool is_ordinary(double exponent) {
  return absolute(as_f32(high_word(exponent))) < as_f32(high_word(1022.0));
}

// split_near_one with the exact threshold. A mantissa just outside the interval has a log2 beyond
// 1/2, whose last place is twice that of the result.
NM_INLINE SplitDouble split_at_sqrt2(double x) {
  int n = (int)((int64_t)(bits_of(x) - bits_of(0.7071067811865476)) >> 52);
  return (SplitDouble){from_words(less_units(high_word(x), n, 1 << 20), low_word(x)), (double)n};
}

// For zero, infinity, NaN and negative arguments the exponent is the logarithm, and the mantissa is
// finite.
NM_RARE SplitDouble split_any(double x) {
  if (magnitude_bits(x) == 0)
    return (SplitDouble){1.0, -INFINITY_F64};
  if (high_word(x) >= high_word(INFINITY_F64))
    return (SplitDouble){1.0, sign_bit(x) ? NAN_F64 : x};
  SplitDouble split = split_at_sqrt2(mul(x, is_tiny(x) ? 0x1p54 : 1.0));
  return (SplitDouble){split.mantissa, sub(split.exponent, is_tiny(x) ? 54.0 : 0.0)};
}

NM_INLINE SplitDouble checked(SplitDouble split, double x) {
  return rarely(!is_ordinary(split.exponent)) ? split_any(x) : split;
}

// The logarithm of m to the base e^(1 / slope). The first term makes up for the slope's rounding.
NM_INLINE double log_near_one(double m, double slope, NM_BANKED const double *terms) {
  double f = sub(m, 1.0);
  double s = quotient_near_one(f, add(m, 1.0));
  return fma(f, slope, mul(s, fma(f, -slope, horner(mul(s, s), terms, 8))));
}

NM_PUBLIC double nm_log_f64(double x) { return log_of_split(checked(split_near_one(x), x)); }

NM_PUBLIC double nm_log2_f64(double x) {
  static NM_BANKED const double log2_slope_f64 = 0x1.71547652b82fep0;
  static NM_BANKED const double log2_terms_f64[] = {
      0x1.777d1p-55,        0x1.ec709dc3a0456p-1, 0x1.2776c50ee71cbp-1, 0x1.a61762d228205p-2,
      0x1.484afce8661bfp-2, 0x1.0ca1210f1a0f3p-2, 0x1.c4793beabd207p-3, 0x1.b52e3aec09f3dp-3};
  SplitDouble split = checked(split_at_sqrt2(x), x);
  return add(split.exponent, log_near_one(split.mantissa, banked(&log2_slope_f64), log2_terms_f64));
}

NM_PUBLIC double nm_log10_f64(double x) {
  static NM_BANKED const double log10_2_f64 = 0x1.34413509f79ffp-2;
  static NM_BANKED const double log10_slope_f64 = 0x1.bcb7b1526e50ep-2;
  static NM_BANKED const double log10_terms_f64[] = {
      0x1.95356p-56,        0x1.287a7636f4394p-2, 0x1.63c627750ea36p-3, 0x1.fc3fa6482bf81p-4,
      0x1.8b4dd759bb30ep-4, 0x1.437647ae62b5dp-4, 0x1.106a9dd0f4aa2p-4, 0x1.0734ecc54709fp-4};
  SplitDouble split = checked(split_near_one(x), x);
  return fma(split.exponent, banked(&log10_2_f64),
             log_near_one(split.mantissa, banked(&log10_slope_f64), log10_terms_f64));
}

NM_RARE double log_of_extreme(double x) { return log_of_split(split_any(x)); }

// Here 1 + f lies between 3/4 and 3/2, where f = x / 2^n + (1 / 2^n - 1) is exact.
NM_PUBLIC double nm_log1p_f64(double x) {
  static const double log1p_ln2_tail_f64 = 0x1.abc9ep-56;
  static NM_BANKED const double log1p_terms_f64[] = {
      0x1.555555555554fp-1, 0x1.999999999c155p-2, 0x1.24924921e79ddp-2, 0x1.c71c748c2a061p-3,
      0x1.745c4bccc0315p-3, 0x1.3b359fa42d5f3p-3, 0x1.0dcde0d086766p-3, 0x1.1b71734288c41p-3};
  double sum = add(x, 1.0);
  int exponent = (int32_t)(high_word(sum) - high_word(0.75)) >> 20;
  double n = (double)exponent;
  if (rarely(!is_ordinary(n)))
    return log_of_extreme(sum);
  double scale = from_words(less_units(high_word(1.0), exponent, 1 << 20), 0);
  double f = fma(x, scale, sub(scale, 1.0));
  double s = quotient_near_one(f, add(f, 2.0));
  double z = mul(s, s);
  double rest = fma(s, fma(z, POLYNOMIAL(z, log1p_terms_f64), -f), mul(n, log1p_ln2_tail_f64));
  return copy_sign(fma(n, banked(&ln2_f64), add(f, rest)), x);
}
