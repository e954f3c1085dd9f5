// tanh in double, by the addition formula. With |x| = k ln 2 + r, the first term's tanh is
// less / more, for less = 4^k - 1 and more = 4^k + 1. So with t = tanh r, from an odd polynomial,
//
//   tanh |x| = (less + more t) / (more + less t).
//
// For k = 0 that is t, so a small x skips the division. The bound is 1.5 ULP, for all x.
#include <core/division.h>
#include <exp/core.h>
#include <nm.h>

NM_PUBLIC double nm_tanh_f64(double x) {
  static NM_BANKED const double steps_per_unit = LOG2_E_F64;
  static NM_BANKED const double tanh_terms_f64[] = {
      -0x1.555555555548ap-2,  0x1.1111111101361p-3, -0x1.ba1ba1ac6252dp-5,  0x1.664f4590273edp-6,
      -0x1.226dd7f223964p-7,  0x1.d6c570d609c54p-9, -0x1.7ced0726b1edep-10, 0x1.2f7a7769e5421p-11,
      -0x1.b8023a0c5b2e4p-13, 0x1.a923ap-15};
  double a = absolute(x);

  // The last place of 2^44 is 1/256, so the sum's low word counts 256ths of a step, and the mask
  // rounds it down to k. The bias keeps k = 0 until a = 0.5497, where the result is about 1/2:
  // below that the cancellation against a negative t would show. Then -0.145 < r < 0.553.
  double shifted = fma(a, banked(&steps_per_unit), 0x1p44 + 53.0 / 256);
  uint32_t count = low_word(shifted) & ~0xffu;
  double k = sub(from_words(high_word(shifted), count), 0x1p44);
  double r = fma(k, negate(banked(&ln2_tail_f64)), fma(k, negate(banked(&ln2_head_f64)), a));
  double u = mul(r, r);
  double t = fma(mul(r, u), POLYNOMIAL(u, tanh_terms_f64), r);
  if (magnitude_word(x) < high_word(0.546875))
    return flip_sign(t, high_word(x));

  double power = from_words((count << 13) + high_word(1.0), 0); // 256 k << 13 is 2 k << 20.
  double less = sub(power, 1.0), more = add(power, 1.0);
  double denominator = fma(less, t, more);
  double inverse = refined_recip(denominator, approx_recip(denominator));
  double quotient = mul(fma(more, t, less), inverse);
  // The remainder is gathered by powers of t, and so is free of the numerator's and the
  // denominator's rounding errors.
  double remainder = fma(t, fma(negate(quotient), less, more), fma(negate(quotient), more, less));
  // The result rounds to 1 from 19.07 on, and far beyond that the steps above fail.
  return flip_sign(a > 20.0 ? 1.0 : fma(remainder, inverse, quotient), high_word(x));
}
