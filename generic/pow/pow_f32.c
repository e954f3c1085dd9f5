// The powers in float: |x|^y = e^(2 t), with t = y (ln |x|) / 2 in two words. One branch takes the
// special values, subnormal bases and results near the ends of the range.
#include <exp/ends.h>
#include <log/core.h>
#include <nm.h>
#include <pow/exponential.h>

// |x|^y for all arguments, with the special values of pow.
NM_RARE float any_power(float x, float y_hi, float y_lo) {
  Float2 y = {y_hi, y_lo};
  uint32_t base = magnitude_bits(x);
  if (magnitude_bits(y.hi) == 0 || base == bits_of(1.0f))
    return 1.0f;
  if (is_nan(x) || is_nan(y.hi))
    return NAN_F32;
  // A subnormal's bits count units of 2^-149.
  SplitFloat split = split_near_one(is_tiny(x) ? (float)(int32_t)base : as_f32(base));
  split.exponent = sub(split.exponent, is_tiny(x) ? 149.0f : 0.0f);
  Float2 t = mul(half_log_extended(split), y);
  if (base == 0 || !is_finite(x) || magnitude_bits(t.hi) >= bits_of(64.0f))
    return (base > bits_of(1.0f)) != sign_bit(y.hi) ? INFINITY_F32 : 0.0f;
  ScaledFloat power = exp_of_twice(t);
  return scale_gradually(power.value, power.exponent);
}

NM_INLINE Float2 half_log_of_magnitude(float x) {
  return half_log_extended(split_near_one(as_f32(magnitude_bits(x))));
}

// Whether the bits are those of a positive normal base, and e^(2 t) is normal too.
NM_INLINE bool is_usual(uint32_t base, Float2 t) {
  return (base - 0x00800000 < 0x7f000000) & is_within(t.hi, 43.0f);
}

NM_INLINE float usual_power(Float2 t) {
  ScaledFloat power = exp_of_twice(t);
  return scale_normal(power.value, power.exponent);
}

NM_INLINE float power_of_magnitude(float x, Float2 y) {
  Float2 t = mul(half_log_of_magnitude(x), y);
  return rarely(!is_usual(magnitude_bits(x), t)) ? any_power(x, y.hi, y.lo) : usual_power(t);
}

// x^y from |x|^y, for x with its sign bit set. Comparing bits keeps a subnormal y a fraction.
NM_INLINE float with_negative_base(float power, float x, float y) {
  if (is_nan(y))
    return NAN_F32;
  if (magnitude_bits(round_even(y)) != magnitude_bits(y))
    return is_finite(x) && magnitude_bits(x) != 0 ? NAN_F32 : power;
  bool odd = magnitude_bits(y) < bits_of(0x1p24f) && (nearest_int(y) & 1);
  return flip_sign(power, (uint32_t)odd << 31);
}

NM_PUBLIC float nm_pow_f32(float x, float y) {
  Float2 t = mul(half_log_of_magnitude(x), y);
  float power = usual_power(t);
  if (rarely(!is_usual(bits_of(x), t))) {
    if (!is_usual(magnitude_bits(x), t))
      power = any_power(x, y, 0.0f);
    if (sign_bit(x))
      power = with_negative_base(power, x, y);
  }
  return power;
}

NM_PUBLIC float nm_powr_f32(float x, float y) {
  Float2 t = mul(half_log_extended(split_near_one(x)), y);
  if (rarely(!is_usual(bits_of(x), t))) {
    bool negative = bits_of(x) > 0x80000000;
    // y ln x is zero times infinity, or one of them is NaN.
    bool undefined = (magnitude_bits(y) == 0 && (magnitude_bits(x) == 0 || !is_finite(x))) ||
                     (bits_of(x) == bits_of(1.0f) && !is_finite(y));
    return negative || undefined ? NAN_F32 : any_power(x, y, 0.0f);
  }
  return usual_power(t);
}

NM_PUBLIC float nm_pown_f32(float x, int n) {
  Float2 y = fast_two_sum((float)(n & ~127), (float)(n & 127));
  return flip_sign(power_of_magnitude(x, y), bits_of(x) & (uint32_t)n << 31);
}

// Where n does not fit in a float, t is too small for that to matter.
NM_PUBLIC float nm_rootn_f32(float x, int n) {
  float inverse = approx_recip((float)n);
  Float2 y = {inverse, mul(fma(-(float)n, inverse, 1.0f), inverse)};
  float root = flip_sign(power_of_magnitude(x, y), bits_of(x) & (uint32_t)n << 31);
  return n == 0 || (bits_of(x) > 0x80000000 && n % 2 == 0) ? NAN_F32 : root;
}
