// asinh and acosh in double: the logarithm of |x| + sqrt(x^2 +- 1). The sum is kept in two words,
// so that a small result loses nothing to the 1 in it. Bounds, for all x: asinh 2.2 ULP, acosh 3.
#include <log/of_sum.h>
#include <nm.h>
#include <root/newton.h>

// Its square is still moderate, as newton.h needs. Long before it, both functions are ln(2 x) to
// the last place.
static const double huge = 0x1p300;

NM_RARE double log_of_twice(double x) { return add(nm_log_f64(x), LN_2_F64); }

// For a positive x that is huge, infinite or NaN. Only the first makes a call.
NM_INLINE double far_angle(double x) { return is_finite(x) ? log_of_twice(x) : x; }

NM_PUBLIC double nm_asinh_f64(double x) {
  double a = absolute(x);
  double square = fma(a, a, 1.0);
  uint32_t size = magnitude_word(x);
  double root = moderate_sqrt(square);
  Real2 sum = fast_two_sum(root, a);
  // One more Newton step, (a^2 + 1 - root^2) / (2 root), recovers the 2^-53 or so that the root and
  // its square lost to rounding. The approximate slope 1 / (2 root) leaves about 2^-72 of that, too
  // much for a result under 2^-19. So below 2^-12 the slope is 1/2, which is right to 2^-25 there.
  uint32_t slope =
      size < high_word(0x1p-12) ? high_word(0.5) : high_word(approx_rsqrt(square)) - (1 << 20);
  sum.lo = fma(fma(a, a, fma(negate(root), root, 1.0)), from_words(slope, 0), sum.lo);
  double y = log_of_sum(sum);
  return flip_sign(rarely(size >= high_word(huge)) ? far_angle(a) : y, high_word(x));
}

// For x that is huge, NaN or at most 1.
NM_INLINE double acosh_at_ends(double x) {
  return x > 1.0 ? far_angle(x) : x == 1.0 ? 0.0 : NAN_F64;
}

// The fma rounds x^2 - 1 in its own last place, so this root needs no further step.
NM_PUBLIC double nm_acosh_f64(double x) {
  double square = fma(x, x, -1.0);
  double y = log_of_sum(fast_two_sum(x, moderate_sqrt(square)));
  return rarely(!(x > 1.0) || high_word(x) >= high_word(huge)) ? acosh_at_ends(x) : y;
}
