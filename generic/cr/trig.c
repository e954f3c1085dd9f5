// Correctly rounded sin, cos, tan, sinpi and cospi. The angle is counted in half turns, x / pi, so
// that whole ones drop out exactly and only change the sign. quick.h explains the two paths.
#define REAL_BITS 64
#include <core/integer_shift.h>
#include <cr/sinpi.h>

// No float in radians is nearer than 2^-31 half turns to a zero or a pole. Below this limit, two
// words of 1 / pi give that rest to 2^-45.
#define QUICK_REDUCTION_LIMIT 0x1p30f

// whole + rest half turns, with |rest| <= 1/2. Bit 31 of `odd` is the last bit of the whole number.
typedef struct {
  Real2 rest;
  uint32_t odd;
} HalfTurns;

NM_INLINE HalfTurns without_whole_half_turns(Real2 angle) {
  double shifted = add(angle.hi, INTEGER_SHIFT_F64);
  Real2 rest = two_sum(add(angle.hi, sub(INTEGER_SHIFT_F64, shifted)), angle.lo);
  return (HalfTurns){rest, low_word(shifted) << 31};
}

// x / pi less whole turns, to 2^-102. Each piece of 1 / pi has 29 bits, so its product with a float
// is exact, and so is the removal of that product's whole turns.
NM_INLINE HalfTurns precise_half_turns(float x) {
  static const double inverse_pi_pieces[] = {0x1.45f306ep-2,   -0x1.b1bbeadp-33,  -0x1.80f62a1p-63,
                                             0x1.1f534dep-93,  -0x1.f924eb5p-124, -0x1.9b0ef1cp-155,
                                             0x1.07f9459p-187, -0x1.508510fp-219};
  double wide = to_f64(x);
  // Two words of 1 / pi are enough while the product has few whole bits to lose.
  if (is_below(x, 0x1p8f))
    return without_whole_half_turns(mul(precise_inverse_pi, wide));
  Real2 sum = exactly(0.0);
  for (unsigned i = 0; i < sizeof inverse_pi_pieces / sizeof(double); i++) {
    double product = mul(wide, inverse_pi_pieces[i]);
    sum = precise_sum(sum, fma(round_even(mul(product, 0.5)), -2.0, product));
  }
  return without_whole_half_turns(sum);
}

// x / pi - half_turns
NM_INLINE double quick_rest(double x, double half_turns) {
  return fma(x, banked(&precise_inverse_pi.lo),
             fma(x, banked(&precise_inverse_pi.hi), negate(half_turns)));
}

NM_RARE float settle_sin(float x) {
  HalfTurns angle = precise_half_turns(x);
  return flip_sign(nearest_float(precise_sinpi(angle.rest)), angle.odd);
}

NM_INLINE float unusual_sin(float x) {
  if (has_size(x, NEGLIGIBLE, INFINITY_F32))
    return settle_sin(x);
  return is_finite(x) ? x : NAN_F32;
}

NM_PUBLIC float nm_cr_sin_f32(float x) {
  double wide = to_f64(x);
  double shifted = fma(wide, banked(&precise_inverse_pi.hi), INTEGER_SHIFT_F64);
  double estimate = quick_sinpi(quick_rest(wide, sub(shifted, INTEGER_SHIFT_F64)));
  if (rarely(in_doubt(estimate, magnitude_outside(x, NEGLIGIBLE, QUICK_REDUCTION_LIMIT))))
    return unusual_sin(x);
  return flip_sign(to_f32(estimate), low_word(shifted) << 31);
}

NM_RARE float settle_cos(float x) {
  HalfTurns angle = precise_half_turns(x);
  return flip_sign(nearest_float(precise_cospi(angle.rest)), angle.odd);
}

// cos(pi (n + 1/2 + r)) = -(-1)^n sin(pi r)
NM_PUBLIC float nm_cr_cos_f32(float x) {
  // The sum has 20 bits of fraction, which are then set to one half.
  const double shift = 0x1.8p32;
  double wide = to_f64(x);
  double shifted = fma(wide, banked(&precise_inverse_pi.hi), shift);
  double nearest_zero = from_words(high_word(shifted), (low_word(shifted) & ~0xfffffu) | 0x80000);
  double estimate = quick_sinpi(negate(quick_rest(wide, sub(nearest_zero, shift))));
  if (rarely(in_doubt(estimate, !(absolute(x) < QUICK_REDUCTION_LIMIT))))
    return !is_finite(x) ? NAN_F32 : settle_cos(x);
  return flip_sign(to_f32(estimate), low_word(shifted) << 11);
}

NM_RARE float settle_tan(float x) {
  Real2 rest = precise_half_turns(x).rest;
  return nearest_float(precise_quotient(precise_sinpi(rest), precise_cospi(rest)));
}

NM_INLINE float unusual_tan(float x) {
  if (has_size(x, NEGLIGIBLE, INFINITY_F32))
    return settle_tan(x);
  return is_finite(x) ? x : NAN_F32;
}

// Whole quarter turns are removed, and an odd number of them turns tan into -1 / tan. Seven levels
// of Lambert's continued fraction r / (1 - r^2 / (3 - r^2 / (5 - ...))) are good to 2^-42.
NM_PUBLIC float nm_cr_tan_f32(float x) {
  static const double numerator[] = {135135, -17325, 378, -1};
  static const double denominator[] = {135135, -62370, 3150, -28};
  // The last place of a sum with this is 1/2, a quarter turn.
  const double shift = 0x1.8p51;
  double wide = to_f64(x);
  double shifted = fma(wide, banked(&precise_inverse_pi.hi), shift);
  double r = mul(quick_rest(wide, sub(shifted, shift)), banked(&precise_pi.hi));
  double square = mul(r, r);
  double sine = mul(r, POLYNOMIAL(square, numerator)), cosine = POLYNOMIAL(square, denominator);
  bool odd = low_word(shifted) & 1;
  double estimate = quick_quotient(odd ? cosine : sine, odd ? sine : cosine);
  if (rarely(in_doubt(estimate, magnitude_outside(x, NEGLIGIBLE, QUICK_REDUCTION_LIMIT))))
    return unusual_tan(x);
  return flip_sign(to_f32(estimate), low_word(shifted) << 31);
}

// Every float from 2^24 on is an even number.
NM_INLINE HalfTurns exact_half_turns(float x) {
  double magnitude = absolute(to_f64_keeping_subnormals(x));
  return without_whole_half_turns(exactly(is_below(x, 0x1p24f) ? magnitude : 0.0));
}

NM_RARE float settle_sinpi(float x) {
  HalfTurns angle = exact_half_turns(x);
  if (magnitude_bits(angle.rest.hi) == 0)
    return copy_sign(0.0f, x);
  return flip_sign(nearest_float(precise_sinpi(angle.rest)), angle.odd ^ bits_of(x));
}

NM_INLINE float unusual_sinpi(float x) {
  if (is_regular(x))
    return settle_sinpi(x);
  return is_finite(x) ? x : NAN_F32;
}

NM_PUBLIC float nm_cr_sinpi_f32(float x) {
  // Adding this rounds |x| to a whole number, whose parity is then the last bit of the sum.
  const float shift = 0x1p23f;
  float shifted = add(absolute(x), shift);
  float rest = sub(absolute(x), sub(shifted, shift));
  double estimate = quick_sinpi(to_f64(flip_sign(rest, bits_of(shifted) << 31)));
  if (rarely(in_doubt(estimate, magnitude_outside(x, 0x1p-126f, shift))))
    return unusual_sinpi(x);
  return flip_sign(to_f32(estimate), bits_of(x));
}

NM_RARE float settle_cospi(float x) {
  HalfTurns angle = exact_half_turns(x);
  if (magnitude_bits(angle.rest.hi) == bits_of(0.5))
    return 0.0f;
  return flip_sign(nearest_float(precise_cospi(angle.rest)), angle.odd);
}

NM_PUBLIC float nm_cr_cospi_f32(float x) {
  const float shift = 0x1p23f;
  float shifted = add(absolute(x), shift);
  double to_zero = sub(0.5, to_f64(absolute(sub(absolute(x), sub(shifted, shift)))));
  double estimate = quick_sinpi(flip_sign(to_zero, bits_of(shifted) << 31));
  if (rarely(in_doubt(estimate, !(absolute(x) < shift))))
    return !is_finite(x) ? NAN_F32 : settle_cospi(x);
  return to_f32(estimate);
}
