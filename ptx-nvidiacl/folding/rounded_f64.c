// Correctly rounded twins of double functions whose own bits depend on an approximate instruction.
// They use the precise steps of the cr_ functions, which are good to 2^-75, and decline to fold if
// the rounding is in doubt or an argument is extreme.
#include <number/types.h>

// A twin cannot fold through a call.
#undef NM_RARE
#define NM_RARE NM_INLINE

#include <core/range.h>
#include <cr/angle.h>
#include <cr/exp.h>
#include <cr/log.h>
#include <folding/not_folded.h>

// The margin covers a power, whose exponent magnifies the logarithm's error up to 2^9 times.
NM_INLINE double sure_double(bool is_served, Real2 value) {
  double margin = mul(value.hi, 0x1p-64);
  double one_end = add(value.hi, sub(value.lo, margin));
  double other_end = add(value.hi, add(value.lo, margin));
  return is_served && one_end == other_end ? one_end : not_folded(one_end);
}

// Positive, and so far from the ends of the range that no second word underflows.
NM_INLINE bool is_tame(double x) { return is_between(x, 0x1p-400, 0x1p400); }

NM_INLINE Real2 precise_log2(double x) { return precise_log2_of_ratio(exactly(x), 1.0); }

NM_PUBLIC double rounded_log_f64(double x) {
  return sure_double(is_tame(x), precise_log(exactly(x)));
}

NM_PUBLIC double rounded_log2_f64(double x) { return sure_double(is_tame(x), precise_log2(x)); }

NM_PUBLIC double rounded_log10_f64(double x) {
  return sure_double(is_tame(x), mul(precise_log2(x), precise_log10_2));
}

// The sum's second word is good to 2^-106, which must be little beside x.
NM_PUBLIC double rounded_log1p_f64(double x) {
  return sure_double(is_tame(add(x, 1.0)) && absolute(x) > 0x1p-30, precise_log(two_sum(x, 1.0)));
}

NM_INLINE double sure_power(double x, Real2 y) {
  Real2 exponent = mul(precise_log2(x), y);
  exponent = fast_two_sum(exponent.hi, exponent.lo);
  return sure_double(is_tame(x) && absolute(exponent.hi) < 512, precise_exp2_less(exponent, 0.0));
}

NM_PUBLIC double rounded_pow_f64(double x, double y) { return sure_power(x, exactly(y)); }
NM_PUBLIC double rounded_pown_f64(double x, int n) { return sure_power(x, exactly(n)); }
NM_PUBLIC double rounded_rsqrt_f64(double x) { return sure_power(x, exactly(-0.5)); }

NM_PUBLIC double rounded_cbrt_f64(double x) {
  return copy_sign(sure_power(absolute(x), precise_quotient(exactly(1.0), exactly(3.0))), x);
}

NM_PUBLIC double rounded_hypot_f64(double x, double y) {
  Real2 square = precise_sum(two_product(x, x), two_product(y, y));
  return sure_double(is_tame(square.hi), precise_root(square));
}

NM_PUBLIC double rounded_tanh_f64(double x) {
  Real2 growth = precise_expm1(mul(absolute(x), 2.0));
  bool is_served = is_between(absolute(x), 0x1p-400, 128);
  return copy_sign(sure_double(is_served, precise_quotient(growth, precise_sum(growth, 2.0))), x);
}

// Short of the first pole.
NM_PUBLIC double rounded_tan_f64(double x) {
  Real2 half_turns = mul(precise_inverse_pi, x);
  return sure_double(is_between(absolute(x), 0x1p-400, 1.5625),
                     precise_quotient(precise_sinpi(half_turns), precise_cospi(half_turns)));
}

// The angle of the point (x, y), for y >= 0.
NM_INLINE double sure_angle(bool is_served, Real2 x, Real2 y) {
  return sure_double(is_served, corrected_angle(nm_atan2_f64(y.hi, x.hi), x, y));
}

NM_PUBLIC double rounded_atan2_f64(double y, double x) {
  bool is_served = is_tame(absolute(x)) && is_tame(absolute(y));
  return copy_sign(sure_angle(is_served, exactly(x), exactly(absolute(y))), y);
}

NM_PUBLIC double rounded_atan_f64(double x) { return rounded_atan2_f64(x, 1.0); }

// sqrt(1 - x^2), for |x| < 1.
NM_INLINE Real2 other_leg(double x) {
  return precise_root(precise_sum(negated(two_product(x, x)), 1.0));
}

// Programs write pi as acos(-1) or 2 asin(1), where that root is zero.
NM_PUBLIC double rounded_asin_f64(double x) {
  double size = absolute(x);
  double angle = sure_angle(is_between(size, 0x1p-400, 1), other_leg(x), exactly(size));
  return copy_sign(size == 1 ? precise_pi.hi / 2 : angle, x);
}

NM_PUBLIC double rounded_acos_f64(double x) {
  double angle = sure_angle(absolute(x) < 1, exactly(x), other_leg(x));
  return x == -1 ? precise_pi.hi : angle;
}
