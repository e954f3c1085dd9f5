// The complete elliptic integrals K(m) and E(m), within 5 ULP.
//
// With t = 1 - m between 0 and 1, each is P(t) - Q(t) ln t, the form of its series at t = 0 (DLMF
// 19.12), with both polynomials fitted over the whole interval. No term is negative.
// A negative m has t > 1, and is brought back by 1 / t (DLMF 19.7.5):
//   K(t) = K(1 / t) / sqrt(t),   E(t) = E(1 / t) sqrt(t).
#include <integral/coefficients.h>
#include <log/core.h>
#include <nm.h>

// `log` is -ln t.
NM_INLINE Real first_kind(Real t, Real log) {
  return fma(POLYNOMIAL(t, TYPED(ellipk_log_terms)), log, POLYNOMIAL(t, TYPED(ellipk_terms)));
}
NM_INLINE Real second_kind(Real t, Real log) {
  return fma(POLYNOMIAL(t, TYPED(ellipe_log_terms)), log, POLYNOMIAL(t, TYPED(ellipe_terms)));
}

// Whether 0 < t <= 1. As 1 - m, t is never subnormal.
NM_INLINE bool is_in_fit(Real t) { return bits_of(t) - 1 < bits_of((Real)1); }

NM_RARE Real ellipk_outside_fit(Real t) {
  if (sign_bit(t) || is_nan(t))
    return NAN_REAL;
  if (is_tiny(t) || is_infinite(t))
    return divide(1, t);
  return divide(first_kind(divide(1, t), log_normal(t)), square_root(t));
}

NM_RARE Real ellipe_outside_fit(Real t) {
  if (sign_bit(t) || is_nan(t))
    return NAN_REAL;
  if (is_tiny(t) || is_infinite(t))
    return add(t, 1);
  return mul(second_kind(divide(1, t), log_normal(t)), square_root(t));
}

NM_PUBLIC Real TYPED(nm_ellipk)(Real m) {
  Real t = sub(1, m);
  return rarely(!is_in_fit(t)) ? ellipk_outside_fit(t) : first_kind(t, negate(log_normal(t)));
}

NM_PUBLIC Real TYPED(nm_ellipe)(Real m) {
  Real t = sub(1, m);
  return rarely(!is_in_fit(t)) ? ellipe_outside_fit(t) : second_kind(t, negate(log_normal(t)));
}
