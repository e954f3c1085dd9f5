// ln(e^x + e^y) = m + log1p(e^-d), where m is the larger argument and d their distance; and the
// same in base 2. The bound is 8 ULP. Where the result is near zero a negative m must cancel the
// second term, and the error is then that of the terms.
#include <core/range.h>
#include <exp/core.h>
#include <nm.h>

static const Real log2_e = BY_PRECISION(LOG2_E_F32, LOG2_E_F64);

typedef struct {
  Real larger;
  // -d. Its rounding would be magnified d times where m is too small to hide the second term.
  Real2 drop;
} Apart;

// Equal infinities are no distance apart. A NaN shows in the drop.
NM_INLINE Apart apart(Real x, Real y) {
  bool is_rising = x < y;
  Real larger = is_rising ? y : x;
  Real2 drop = two_sum(is_rising ? x : y, negate(larger));
  // From here on the exponential is zero, and the second word may be NaN.
  bool is_far = magnitude_bits(drop.hi) >= bits_of((Real)2048);
  bool is_same = bits_of(x) == bits_of(y) && !is_nan(x);
  return (Apart){larger, {is_same ? 0 : drop.hi, is_far ? 0 : drop.lo}};
}

// Whether the second term may be subnormal and yet count, so that flush-to-zero would lose it.
NM_INLINE bool has_tiny_terms(Apart both) {
  return ARITHMETIC_MAY_FLUSH && absolute(both.larger) < BY_PRECISION(0x1p-90f, 0x1p-900) &&
         is_between(negate(both.drop.hi), BY_PRECISION(80, 640), BY_PRECISION(192, 1200));
}

// Both terms are lifted into the normal numbers. So small a share is its own log1p.
NM_RARE Real sum_of_tiny_terms(Real larger, Real drop, Real drop_tail, bool is_binary) {
  enum { LIFT = 100 };
  Scaled natural = exp_scaled((Real2){drop, drop_tail});
  Real binary = TYPED(nm_exp2)(add(drop, LIFT));
  Real term = is_binary ? mul(binary, add(log2_e, drop_tail))
                        : scale_gradually(natural.value, natural.exponent + LIFT);
  return mul(fma(larger, power_of_two(LIFT), term), power_of_two(-LIFT));
}

NM_PUBLIC Real TYPED(nm_logaddexp)(Real x, Real y) {
  Apart both = apart(x, y);
  if (rarely(has_tiny_terms(both)))
    return sum_of_tiny_terms(both.larger, both.drop.hi, both.drop.lo, false);
  Real share = TYPED(nm_exp)(both.drop.hi);
  return add(both.larger, TYPED(nm_log1p)(fma(share, both.drop.lo, share)));
}

// Arguments that are equal, or as good as that, give exactly one more.
NM_PUBLIC Real TYPED(nm_logaddexp2)(Real x, Real y) {
  Apart both = apart(x, y);
  if (rarely(has_tiny_terms(both)))
    return sum_of_tiny_terms(both.larger, both.drop.hi, both.drop.lo, true);
  Real share = TYPED(nm_exp2)(both.drop.hi);
  share = fma(share, mul(both.drop.lo, BY_PRECISION(LN_2_F32, LN_2_F64)), share);
  Real sum = fma(TYPED(nm_log1p)(share), log2_e, both.larger), doubled = add(both.larger, 1);
  return absolute(both.drop.hi) < BY_PRECISION(0x1p-30f, 0x1p-60) ? doubled : sum;
}
