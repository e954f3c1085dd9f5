// The beta function and ln |B(a, b)|, within 16 ULP. The logarithm's zeros lie along curves, where
// its terms cancel, so the table adds an absolute bound there.
//
// complete.h has the method for any arguments. The logarithm of moderate ones needs only one word
// of the same formula. For a <= b, with power.h's p, q, r and D,
//
//   ln B(a, b) = ln(D / (a b)) + a ln(p / r) - b ln(1 + p / q) + mu(p) + mu(q) - mu(r).
//
// Unlike a sum of three ln Gamma, it has no terms that grow with b and then cancel.
#include <beta/complete.h>
#include <log/of_sum.h>
#include <nm.h>

NM_INLINE Real log_beta_of_moderate(Real first, Real second) {
  Real a = minimum(first, second), b = maximum(first, second);
  Real s = add(a, b), p = add(a, 1), q = add(b, 1);
  Real over_q = close_recip(q), over_r = close_recip(add(s, 2));

  // The square of D / (a b) needs no root.
  Real outside = close_quotient(fma(negate(s), over_r, s), mul(a, b));
  Real inside = mul(fma(negate(p), over_r, 1), mul(p, TYPED(two_pi)));
  Real twice_log = log_normal(mul(mul(outside, outside), inside));

  // B(1, b) = 1 / b, by which the uniform distribution gets exactly 0.
  bool has_one = a == 1 || b == 1;
  Real log_share = log_normal(has_one ? mul(a, b) : mul(p, over_r));
  Real log_growth = log_of_sum(fast_two_sum(1, mul(p, over_q)));
  Real small = fma(negate(b), log_growth, binet_of_beta(quick_recip(p), over_q, over_r));
  return has_one ? opposite(log_share) : add(fma(a, log_share, mul(twice_log, (Real)0.5)), small);
}

NM_INLINE bool is_moderate_shape(Real x) { return is_between(x, (Real)0x1p-40, (Real)0x1p40); }

NM_LONG Real log_beta(Real a, Real b) {
  if (rarely(!is_moderate_shape(a) || !is_moderate_shape(b)))
    return complete_beta(a, b, true);
  return log_beta_of_moderate(a, b);
}

NM_PUBLIC Real TYPED(nm_betaln)(Real a, Real b) { return log_beta(a, b); }

NM_PUBLIC Real TYPED(nm_beta)(Real a, Real b) { return complete_beta(a, b, false); }
