// sin, cos and sincos. sin takes off a multiple of pi and cos an odd multiple of pi/2, so that one
// odd polynomial on [-pi/2, pi/2] serves every lane. sincos needs two polynomials anyway, and uses
// the shorter ones of a quadrant.
#include <nm.h>
#include <trig/quadrant.h>

static const float pi_words_f32[] = {0x1.921fb4p1f, 0x1.4442dp-23f, 0x1.84698ap-47f};
static NM_BANKED const double pi_words_f64[] = {0x1.921fb54442d18p1, 0x1.1a62633145c06p-53,
                                                0x1.c1cd129024e09p-106};
static const float one_over_pi_f32 = 0x1.45f306p-2f;
static NM_BANKED const double one_over_pi_f64 = 0x1.45f306dc9c883p-2;

NM_INLINE float sin_of_half_turn(float r) {
  static const float half_turn_tail_f32[] = {-0x1.55554cp-3f, 0x1.110ecep-7f, -0x1.9f6d12p-13f,
                                             0x1.5d7c1p-19f};
  float square = mul(r, r);
  return add_cubic_term(r, square, POLYNOMIAL(square, half_turn_tail_f32));
}
NM_INLINE double sin_of_half_turn(double r) {
  static NM_BANKED const double half_turn_tail_f64[] = {
      -0x1.5555555555555p-3,  0x1.11111111110c9p-7,  -0x1.a01a01a014ebap-13, 0x1.71de3a52aaf1cp-19,
      -0x1.ae6454d9858dbp-26, 0x1.6123ce5ca7089p-33, -0x1.ae43ep-41,         0x1.883c8p-49};
  double square = mul(r, r);
  return add_cubic_term(r, square, POLYNOMIAL(square, half_turn_tail_f64));
}

// Within 2^-21 of pi/2, rounding errors could lift the double polynomial above 1. The float one
// stays at or below 1 on every argument.
NM_INLINE bool needs_quadrant(double x, double r) {
  bool near_peak = absolute(as_f32(high_word(r))) >= as_f32(high_word(half_pi_f64[0]));
  return near_peak | is_huge_angle(x);
}

// sin(x + quadrants * pi/2).
NM_RARE float sin_by_quadrant(float x, uint32_t quadrants) {
  ReducedF32 angle = reduce_huge(x);
  angle.quadrant += quadrants;
  return sin_cos_of(angle).sin;
}
NM_RARE double sin_by_quadrant(double x, uint32_t quadrants) {
  ReducedF64 angle = reduce_by_half_pi(x);
  angle.quadrant += quadrants;
  return sin_cos_of(angle).sin;
}

NM_PUBLIC float nm_sin_f32(float x) {
  if (rarely(is_huge_angle(x)))
    return sin_by_quadrant(x, 0);
  float shifted = fma(x, one_over_pi_f32, INTEGER_SHIFT_F32);
  float r = subtract_multiple(x, sub(shifted, INTEGER_SHIFT_F32), pi_words_f32);
  return negate_if_odd(sin_of_half_turn(r), bits_of(shifted));
}

NM_PUBLIC double nm_sin_f64(double x) {
  double shifted = fma(x, banked(&one_over_pi_f64), INTEGER_SHIFT_F64);
  double r = subtract_multiple(x, sub(shifted, INTEGER_SHIFT_F64), pi_words_f64);
  double result = negate_if_odd(sin_of_half_turn(r), low_word(shifted));
  return rarely(needs_quadrant(x, r)) ? sin_by_quadrant(x, 0) : result;
}

// The shift by 2^23 - 1/2 rounds |x| / pi down. An |x| under 1 counts as 1, or the sum would stay
// below 2^23 and keep its half.
NM_PUBLIC float nm_cos_f32(float x) {
  if (rarely(is_huge_angle(x)))
    return sin_by_quadrant(x, 1);
  const float shift = 0x1p23f - 0.5f;
  float shifted = fma(maximum(absolute(x), 1.0f), one_over_pi_f32, shift);
  float r = subtract_multiple(-absolute(x), sub(shift, shifted), pi_words_f32);
  return negate_if_odd(sin_of_half_turn(r), bits_of(shifted));
}

NM_PUBLIC double nm_cos_f64(double x) {
  static NM_BANKED const double round_down_shift = 0x1p52 - 0.5;
  double shift = banked(&round_down_shift);
  uint32_t high = __builtin_elementwise_max(high_word(x) & 0x7fffffff, high_word(1.0));
  double shifted = fma(from_words(high, low_word(x)), banked(&one_over_pi_f64), shift);
  double r = subtract_multiple(-absolute(x), sub(shift, shifted), pi_words_f64);
  double result = negate_if_odd(sin_of_half_turn(r), low_word(shifted));
  return rarely(needs_quadrant(x, r)) ? sin_by_quadrant(x, 1) : result;
}

NM_PUBLIC float nm_sincos_f32(float x, float *cosine) {
  SinCosF32 both = sin_cos_of(reduce_by_half_pi(x));
  *cosine = both.cos;
  return both.sin;
}

NM_PUBLIC double nm_sincos_f64(double x, double *cosine) {
  SinCosF64 both = sin_cos_of(reduce_by_half_pi(x));
  *cosine = both.cos;
  return both.sin;
}
