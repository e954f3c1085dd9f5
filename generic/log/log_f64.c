// The logarithms in double: x = 2^n (1 + f), and ln(1 + f) = 2 atanh s = f - s f + 2 s^3 / 3 + ...
// with s = f / (2 + f), as near_one.h explains. One branch takes the subnormal and special
// arguments. Bounds, for all x: log 0.6 ULP; log2, log10 and log1p 1.4.
#include <core/double_size.h>
#include <core/regular.h>
#include <log/core.h>
#include <nm.h>

// Whether the split's |n| is under 1022, which shows that x is positive, normal and finite: zero
// and subnormals give -1023 or -1022, and infinity, NaN and negative numbers 1023 or more in size.
NM_INLINE bool is_ordinary(double exponent) { return !reaches(exponent, 1022.0); }

// split_near_one with the exact threshold, for log2. A mantissa just under sqrt(1/2) has a log2
// just past -1/2. With n = 1 the result is just under 1/2, where the last place is half as large,
// so the error in ULP would double.
NM_INLINE Split split_at_sqrt2(double x) {
  int n = (int)((int64_t)(bits_of(x) - bits_of(least_mantissa_f64)) >> 52);
  return split_with_exponent(x, n);
}

// The logarithm, to any base, of zero, infinity, NaN or a negative number.
NM_INLINE double special_log(double x) {
  return magnitude_bits(x) == 0 ? -INFINITY_F64 : sign_bit(x) ? NAN_F64 : x;
}

// For any positive and finite x.
NM_RARE Split split_extreme(double x) {
  return lowered_if_subnormal(split_at_sqrt2(raised_if_subnormal(x)), x);
}

// For a special argument the exponent is the logarithm, and the mantissa is finite.
NM_INLINE Split checked(Split split, double x) {
  if (rarely(!is_ordinary(split.exponent)))
    return is_positive_regular(x) ? split_extreme(x) : (Split){1.0, special_log(x)};
  return split;
}

// ln x with little more error than its last rounding. A rough s is enough for the head,
// n (ln 2) / 2 + s. Of that, `taken` is exactly what stands for s, and leaves the remainder
// r = f - taken (2 + f). The true s is taken + r / (2 + f), and 2 / (2 + f) = 1 - s, so
//
//   ln(1 + f) = 2 s + s z P(z) = 2 taken + r + s (z P(z) - r).
//
// All but the head is under a hundredth of the result.
NM_INLINE double close_log(Split x) {
  double f = sub(x.mantissa, 1.0), sum = add(x.mantissa, 1.0);
  double seed = approx_recip(sum);
  double head = fma(x.exponent, banked(&half_ln2_f64), mul(f, seed));
  double taken = fma(negate(x.exponent), banked(&half_ln2_f64), head);
  // `sum` is rounded, while f - 2 taken is exact.
  double r = fma(negate(taken), f, fma(taken, -2.0, f));
  double s = fma(r, refined_recip(sum, seed), taken);
  double z = mul(s, s);
  double rest = fma(s, fma(z, POLYNOMIAL(z, log_terms_f64), negate(r)), r);
  return fma(head, 2.0, fma(x.exponent, LN_2_SHORT_TAIL_F64, rest));
}

NM_RARE double log_of_extreme(double x) { return close_log(split_extreme(x)); }

NM_INLINE double unusual_log(double x) {
  return is_positive_regular(x) ? log_of_extreme(x) : special_log(x);
}

// slope * ln m = slope f + s (Q(s^2) - slope f), for eight terms of Q. The first product stays
// unrounded inside the fma, and Q's tiny constant term makes up for the rounding of the slope.
NM_INLINE double log_near_one(double m, double slope, NM_BANKED const double *terms) {
  double f = sub(m, 1.0);
  double s = quotient_near_one(f, add(m, 1.0));
  return fma(f, slope, mul(s, fma(f, negate(slope), horner(mul(s, s), terms, 8))));
}

NM_PUBLIC double nm_log_f64(double x) {
  Split split = split_near_one(x);
  return rarely(!is_ordinary(split.exponent)) ? unusual_log(x) : close_log(split);
}

NM_PUBLIC double nm_log2_f64(double x) {
  static NM_BANKED const double log2_slope_f64 = LOG2_E_F64;
  static NM_BANKED const double log2_terms_f64[] = {
      0x1.777d1p-55,        0x1.ec709dc3a0456p-1, 0x1.2776c50ee71cbp-1, 0x1.a61762d228205p-2,
      0x1.484afce8661bfp-2, 0x1.0ca1210f1a0f3p-2, 0x1.c4793beabd207p-3, 0x1.b52e3aec09f3dp-3};
  Split split = checked(split_at_sqrt2(x), x);
  return add(split.exponent, log_near_one(split.mantissa, banked(&log2_slope_f64), log2_terms_f64));
}

NM_PUBLIC double nm_log10_f64(double x) {
  static NM_BANKED const double log10_2_f64 = LOG10_2_F64;
  static NM_BANKED const double log10_slope_f64 = 0x1.bcb7b1526e50ep-2;
  static NM_BANKED const double log10_terms_f64[] = {
      0x1.95356p-56,        0x1.287a7636f4394p-2, 0x1.63c627750ea36p-3, 0x1.fc3fa6482bf81p-4,
      0x1.8b4dd759bb30ep-4, 0x1.437647ae62b5dp-4, 0x1.106a9dd0f4aa2p-4, 0x1.0734ecc54709fp-4};
  Split split = checked(split_near_one(x), x);
  return fma(split.exponent, banked(&log10_2_f64),
             log_near_one(split.mantissa, banked(&log10_slope_f64), log10_terms_f64));
}

// 1 + x would be rounded, so it only chooses n, and f = x / 2^n + (1 / 2^n - 1) comes from x. With
// 1 + f between 3/4 and 3/2 that sum is exact, until past n = 53 the 1 / 2^n no longer counts. On
// this interval s reaches 1/5, which takes one more term than log has.
NM_PUBLIC double nm_log1p_f64(double x) {
  static NM_BANKED const double log1p_terms_f64[] = {
      0x1.555555555554fp-1, 0x1.999999999c155p-2, 0x1.24924921e79ddp-2, 0x1.c71c748c2a061p-3,
      0x1.745c4bccc0315p-3, 0x1.3b359fa42d5f3p-3, 0x1.0dcde0d086766p-3, 0x1.1b71734288c41p-3};
  double sum = add(x, 1.0);
  int exponent = (int32_t)(high_word(sum) - high_word(0.75)) >> 20;
  double n = (double)exponent;
  // The sum is zero, negative or not finite, or x is so large that the 1 does not count.
  if (rarely(!is_ordinary(n)))
    return unusual_log(sum);
  double scale = from_words(less_units(high_word(1.0), exponent, 1 << 20), 0);
  double f = fma(x, scale, sub(scale, 1.0));
  double s = quotient_near_one(f, add(f, 2.0));
  double z = mul(s, s);
  double rest =
      fma(s, fma(z, POLYNOMIAL(z, log1p_terms_f64), negate(f)), mul(n, LN_2_SHORT_TAIL_F64));
  // The result has the sign of x, which the sums lose only for -0.
  return copy_sign(fma(n, banked(&ln2_f64), add(f, rest)), x);
}
