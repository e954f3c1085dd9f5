// tanh in double reduces |x| = k ln(2) / 2 + r and uses the addition formula, where
// tanh(k ln(2) / 2) is the ratio of 2^k - 1 to 2^k + 1.
#include <nm.h>
#include <target/constant_bank.h>

NM_PUBLIC double nm_tanh_f64(double x) {
  static NM_BANKED const double steps_per_unit = 0x1.71547652b82fep1;
  static NM_BANKED const double step_head = 0x1.62e42fefa39efp-2;
  static NM_BANKED const double step_tail = 0x1.abc9e3b39803fp-57;
  static NM_BANKED const double tanh_terms_f64[] = {
      -0x1.55555555554c9p-2, 0x1.11111110f68e2p-3, -0x1.ba1ba183d87afp-5, 0x1.664f2e25e73c6p-6,
      -0x1.226757edd38b5p-7, 0x1.d4daa400552ap-9,  -0x1.579bdp-10};
  double a = from_words(absolute(x) > 20.0 ? high_word(20.0) : magnitude_word(x), low_word(x));

  // The sum's low word counts 256ths of a step. Its bias keeps k = 0 until the result reaches 1/4,
  // below which the cancellation against a negative r would show: -0.092 < r < 0.257.
  double shifted = fma(a, banked(&steps_per_unit), 0x1p44 + 67.0 / 256);
  uint32_t count = low_word(shifted) & ~0xffu;
  double k = sub(from_words(high_word(shifted), count), 0x1p44);
  double r = fma(k, -banked(&step_tail), fma(k, -banked(&step_head), a));
  double u = mul(r, r);
  double t = fma(mul(r, u), POLYNOMIAL(u, tanh_terms_f64), r);

  double power = from_words((count << 12) + high_word(1.0), 0);
  double less = sub(power, 1.0), more = add(power, 1.0);
  double denominator = fma(less, t, more);
  double inverse = approx_recip(denominator);
  inverse = fma(fma(-denominator, inverse, 1.0), inverse, inverse);
  double quotient = mul(fma(more, t, less), inverse);
  // In this order the remainder is free of the numerator's and the denominator's rounding errors.
  double remainder = fma(t, fma(-quotient, less, more), fma(-quotient, more, less));
  return flip_sign(fma(remainder, inverse, quotient), high_word(x));
}
