// Correctly rounded logarithms, each as a multiple of log2. quick.h explains the two paths. The
// quick one takes the positive normal floats; a round upper limit leaves the last binade to the
// other.
#define REAL_BITS 64
#include <cr/log.h>

NM_RARE float settle_logarithm(float x, double log_of_2_hi, double log_of_2_lo) {
  Real2 binary = precise_log2_of_ratio(exactly(to_f64_keeping_subnormals(x)), 1.0);
  return nearest_float(mul(binary, (Real2){log_of_2_hi, log_of_2_lo}));
}

NM_INLINE float unusual_logarithm(float x, Real2 log_of_2) {
  if (is_positive_regular(x))
    return settle_logarithm(x, log_of_2.hi, log_of_2.lo);
  return magnitude_bits(x) == 0 ? -INFINITY_F32 : sign_bit(x) ? NAN_F32 : x;
}

NM_INLINE float rounded_logarithm(float x, double estimate, Real2 log_of_2) {
  if (rarely(in_doubt(estimate, is_outside(x, 0x1p-126f, 0x1p127f))))
    return unusual_logarithm(x, log_of_2);
  return to_f32(estimate);
}

NM_PUBLIC float nm_cr_log_f32(float x) {
  return rounded_logarithm(x, quick_log(to_f64(x)), precise_ln_2);
}

NM_PUBLIC float nm_cr_log2_f32(float x) {
  return rounded_logarithm(x, quick_log2_of_ratio(to_f64(x), 1.0), exactly(1.0));
}

NM_PUBLIC float nm_cr_log10_f32(float x) {
  double estimate = mul(quick_log2_of_ratio(to_f64(x), 1.0), banked(&precise_log10_2.hi));
  return rounded_logarithm(x, estimate, precise_log10_2);
}

NM_RARE float settle_log1p(float x) { return nearest_float(precise_log(two_sum(to_f64(x), 1.0))); }

NM_INLINE float unusual_log1p(float x) {
  if (has_size(x, NEGLIGIBLE, sign_bit(x) ? 1.0f : INFINITY_F32))
    return settle_log1p(x);
  return bits_of(x) < bits_of(-1.0f) ? x : bits_of(x) == bits_of(-1.0f) ? -INFINITY_F32 : NAN_F32;
}

// 1 + x is exact unless x is negligible or huge.
NM_PUBLIC float nm_cr_log1p_f32(float x) {
  double estimate = quick_log(add(to_f64(x), 1.0));
  bool negligible = absolute(x) < NEGLIGIBLE, outside = is_outside(x, 0x1p-24f - 1, 0x1p127f);
  if (rarely(in_doubt(estimate, negligible | outside)))
    return unusual_log1p(x);
  return to_f32(estimate);
}
