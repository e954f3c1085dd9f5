// log_ndtr x = ln normcdf(x), within 8 ULP. One logarithm serves three regions, where t is the
// normal tail beyond |x| (erf/tail.h):
//
//   x >= 0            ln(1 - t), with the difference in two words
//   down to -far      ln t
//   below             -x^2 / 2 - ln |x| - ln sqrt(2 pi) + S(1 / x^2), as t would underflow
//
// S is the logarithm of the tail's asymptotic series, 1 - w + 3 w^2 - 15 w^3 + ...
#include <erf/tail.h>
#include <log/of_sum.h>
#include <nm.h>

// Up to here t and its inverse are normal numbers.
static const Real far = BY_PRECISION(12, 36);

// Past this size the result overflows.
static const Real largest_size = BY_PRECISION(0x1p70f, 0x1p600);

[[maybe_unused]] static const float minus_log_root_two_pi_f32 = -0x1.d67f1cp-1f;
[[maybe_unused]] static const double minus_log_root_two_pi_f64 = -0x1.d67f1c864beb5p-1;

// At `far` the first term left out is under a fifth of the result's last place.
NM_INLINE Real far_log_ndtr(Real size, Real log_size) {
  static const Real series[] = {-1, (Real)5 / 2, (Real)-37 / 3, (Real)353 / 4, (Real)-4081 / 5};
  Real inverse = quotient_plus(1, size, 0), w = mul(inverse, inverse);
  Real rest = sub(TYPED(minus_log_root_two_pi), log_size);
  rest = fma(w, horner(w, series, BY_PRECISION(3, 5)), rest);
  // The square of a huge bfloat16 may be a rounding tie, which only the rest breaks. So in double
  // that stays at least half a last place of the result.
  if (REAL_BITS == 64)
    rest = minimum(rest, mul(mul(size, (Real)-0x1.1p-54), size));
  return fma(mul(size, (Real)-0.5), size, rest);
}

NM_PUBLIC Real TYPED(nm_log_ndtr)(Real x) {
  Real size = magnitude_up_to(x, largest_size), tail = tail_value(normal_tail(x));
  bool is_far = !(x > -far);
  Real2 share = fast_two_sum(1, negate(tail));
  if (sign_bit(x))
    share = (Real2){is_far ? size : tail, 0};
  Real logarithm = log_of_sum(share);
  // The sum has lost the sign of a zero.
  return is_far ? far_log_ndtr(size, logarithm) : negate(absolute(logarithm));
}
