// Correctly rounded asin, acos and atan. The quick paths are polynomials after the usual changes of
// variable. The precise path corrects their estimate by its sine and cosine. quick.h explains
// the two paths.
#define REAL_BITS 64
#include <cr/angle.h>

// sqrt(1 - x^2), for |x| < 1.
NM_INLINE Real2 other_leg(double x) { return precise_root(two_sum(1.0, mul(negate(x), x))); }

NM_INLINE bool is_steep(float x) { return absolute(x) > 0.5f; }

// asin |x|, or for a steep x, half of acos |x|, which is asin sqrt((1 - |x|) / 2). Good to 2^-39.2;
// asin doubles that error at worst.
NM_INLINE double quick_arc(float x) {
  static NM_BANKED const double asin_over_s[] = {
      0x1.0000000001018p0,  0x1.555555416504dp-3,  0x1.3333436fd0f1cp-4,
      0x1.6db1c8c44b5c7p-5, 0x1.f2912967ba535p-6,  0x1.65cdce16005e1p-6,
      0x1.542c8f666b306p-6, 0x1.c191e2eb4f8aep-10, 0x1.0fa3066880355p-5};
  double v = to_f64(is_steep(x) ? fma(absolute(x), -0.5f, 0.5f) : absolute(x));
  double root_of_v = root(v);
  double s = is_steep(x) ? root_of_v : v;
  return mul(s, POLYNOMIAL(mul(s, s), asin_over_s));
}

NM_RARE float settle_asin(float x, double estimate) {
  double sine = to_f64(absolute(x));
  return copy_sign(nearest_float(corrected_angle(estimate, other_leg(sine), exactly(sine))), x);
}

NM_INLINE float unusual_asin(float x, double estimate) {
  if (has_size(x, NEGLIGIBLE, 1.0f))
    return settle_asin(x, estimate);
  float at_one = copy_sign((float)(precise_pi.hi / 2), x);
  return is_below(x, 1.0f) ? x : magnitude_bits(x) == bits_of(1.0f) ? at_one : NAN_F32;
}

NM_PUBLIC float nm_cr_asin_f32(float x) {
  double arc = quick_arc(x);
  double estimate = is_steep(x) ? fma(arc, -2.0, precise_pi.hi / 2) : arc;
  if (rarely(in_doubt(estimate, magnitude_outside(x, NEGLIGIBLE, 1.0f))))
    return unusual_asin(x, estimate);
  return copy_sign(to_f32(estimate), x);
}

NM_RARE float settle_acos(float x, double estimate) {
  double cosine = to_f64(x);
  return nearest_float(corrected_angle(estimate, exactly(cosine), other_leg(cosine)));
}

NM_INLINE float unusual_acos(float x, double estimate) {
  if (is_below(x, 1.0f))
    return settle_acos(x, estimate);
  float at_one = sign_bit(x) ? (float)precise_pi.hi : 0.0f;
  return magnitude_bits(x) == bits_of(1.0f) ? at_one : NAN_F32;
}

NM_PUBLIC float nm_cr_acos_f32(float x) {
  double quarter_turns = is_steep(x) ? (sign_bit(x) ? 2.0 : 0.0) : 1.0;
  double factor = flip_sign(is_steep(x) ? 2.0 : -1.0, bits_of(x));
  double estimate = fma(quarter_turns, precise_pi.hi / 2, mul(factor, quick_arc(x)));
  if (rarely(in_doubt(estimate, !(absolute(x) < 1.0f))))
    return unusual_acos(x, estimate);
  return to_f32(estimate);
}

// atan x is about pi/2 - 1/x, which rounds to the float nearest pi/2 from 2^26 on.
NM_INLINE double clamped_slope(float x) { return to_f64(minimum(absolute(x), 0x1p30f)); }

NM_RARE float settle_atan(float x, double estimate) {
  return copy_sign(
      nearest_float(corrected_angle(estimate, exactly(1.0), exactly(clamped_slope(x)))), x);
}

// The point (1, |x|) is turned back by the nearest of the directions (1, 0), (1, 1) and (0, 1).
// The choice changes at tan(pi/8) = 0.4142 and tan(3 pi/8) = 2.4142.
NM_PUBLIC float nm_cr_atan_f32(float x) {
  static NM_BANKED const double atan_over_t[] = {
      0x1.fffffffffe67ap-1, -0x1.5555554bedd3bp-2, 0x1.9999907b6266ep-3, -0x1.249098542a3fep-3,
      0x1.c6cd1697fb34fp-4, -0x1.705d5c44b04d4p-4, 0x1.1dc988ed6cc3dp-4, -0x1.34e0bf5832b5bp-5};
  double slope = clamped_slope(x);
  double run = absolute(x) < 2.4142f ? 1.0 : 0.0, rise = absolute(x) < 0.4142f ? 0.0 : 1.0;
  double t = quick_quotient(fma(slope, run, negate(rise)), fma(slope, rise, run));
  double turned = mul(absolute(x) < 2.4142f ? rise : 2.0, precise_pi.hi / 4);
  double estimate = fma(t, POLYNOMIAL(mul(t, t), atan_over_t), turned);
  if (rarely(in_doubt(estimate, !(absolute(x) >= NEGLIGIBLE))))
    return is_own_result(x) ? x : settle_atan(x, estimate);
  return copy_sign(to_f32(estimate), x);
}
