// The powers in double, by the method of pow_f32.c.
#include <exp/ends.h>
#include <log/core.h>
#include <nm.h>
#include <pow/exponential.h>

// |x|^y for all arguments, with the special values of pow.
NM_RARE double any_power(double x, double y_hi, double y_lo) {
  Double2 y = {y_hi, y_lo};
  uint64_t base = magnitude_bits(x);
  if (magnitude_bits(y.hi) == 0 || base == bits_of(1.0))
    return 1.0;
  if (is_nan(x) || is_nan(y.hi))
    return NAN_F64;
  SplitDouble split = split_near_one(mul(as_f64(base), is_tiny(x) ? 0x1p54 : 1.0));
  split.exponent = sub(split.exponent, is_tiny(x) ? 54.0 : 0.0);
  Double2 t = mul(half_log_extended(split), y);
  if (base == 0 || !is_finite(x) || !is_within(t.hi, 512.0f))
    return (base > bits_of(1.0)) != sign_bit(y.hi) ? INFINITY_F64 : 0.0;
  ScaledDouble power = exp_of_twice(t);
  return scale_gradually(power.value, power.exponent);
}

NM_INLINE Double2 half_log_of_magnitude(double x) {
  return half_log_extended(split_near_one(from_words(magnitude_word(x), low_word(x))));
}

// Whether the high word is that of a positive normal base, and e^(2 t) is normal too.
NM_INLINE bool is_usual(uint32_t base, Double2 t) {
  return (base - 0x00100000 < 0x7fe00000) & is_within(t.hi, 352.0f);
}

NM_INLINE double usual_power(Double2 t) {
  ScaledDouble power = exp_of_twice(t);
  return scale_normal(power.value, power.exponent);
}

// x^y from |x|^y, for x with its sign bit set.
NM_INLINE double with_negative_base(double power, double x, double y) {
  if (is_nan(y))
    return NAN_F64;
  if (magnitude_bits(round_even(y)) != magnitude_bits(y))
    return is_finite(x) && magnitude_bits(x) != 0 ? NAN_F64 : power;
  double half = mul(y, 0.5);
  bool odd = is_finite(y) && round_even(half) != half;
  return flip_sign(power, (uint32_t)odd << 31);
}

NM_PUBLIC double nm_pow_f64(double x, double y) {
  Double2 t = mul(half_log_of_magnitude(x), y);
  double power = usual_power(t);
  if (rarely(!is_usual(high_word(x), t))) {
    if (!is_usual(magnitude_word(x), t))
      power = any_power(x, y, 0.0);
    if (sign_bit(x))
      power = with_negative_base(power, x, y);
  }
  return power;
}

NM_INLINE bool is_below_zero(double x) { return bits_of(x) > 0x8000000000000000; }

NM_PUBLIC double nm_powr_f64(double x, double y) {
  Double2 t = mul(half_log_extended(split_near_one(x)), y);
  if (rarely(!is_usual(high_word(x), t))) {
    // y ln x is zero times infinity, or one of them is NaN.
    bool undefined = (magnitude_bits(y) == 0 && (magnitude_bits(x) == 0 || !is_finite(x))) ||
                     (bits_of(x) == bits_of(1.0) && !is_finite(y));
    return is_below_zero(x) || undefined ? NAN_F64 : any_power(x, y, 0.0);
  }
  return usual_power(t);
}

NM_PUBLIC double nm_pown_f64(double x, int n) {
  Double2 t = mul(half_log_of_magnitude(x), (double)n);
  double power = rarely(!is_usual(magnitude_word(x), t)) ? any_power(x, n, 0.0) : usual_power(t);
  return flip_sign(power, high_word(x) & (uint32_t)n << 31);
}

NM_PUBLIC double nm_rootn_f64(double x, int n) {
  double inverse = approx_recip((double)n);
  inverse = fma(fma(-(double)n, inverse, 1.0), inverse, inverse);
  Double2 y = {inverse, mul(fma(-(double)n, inverse, 1.0), inverse)};
  Double2 t = mul(half_log_of_magnitude(x), y);
  double root = rarely(!is_usual(magnitude_word(x), t)) ? any_power(x, y.hi, y.lo) : usual_power(t);
  root = flip_sign(root, high_word(x) & (uint32_t)n << 31);
  return n == 0 || (is_below_zero(x) && n % 2 == 0) ? NAN_F64 : root;
}
