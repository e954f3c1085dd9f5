// erf a = 1 - e^(-g), where g = -ln erfc a is smooth and needs few digits where it is large.
//
// Float takes the hardware's exponential, and so needs a series for small arguments; both are
// computed and one is chosen. Double takes e^(-g) - 1 without cancellation, which serves
// everywhere.
#include <erf/tail.h>
#include <nm.h>

NM_PUBLIC float nm_erf_f32(float x) {
  static const float erf_series_f32[] = {0x1.06eba8p-3f,  -0x1.81273ep-2f, 0x1.ce2cfp-4f,
                                         -0x1.b7f858p-6f, 0x1.53ff96p-8f,  -0x1.a3c97ep-11f,
                                         0x1.48ede6p-14f};
  // It falls all the way to -infinity, so large arguments need no clamp.
  static const float log2_erfc_f32[] = {-0x1.fff4dcp-9f, -0x1.9ca8aap0f, -0x1.e38f8ap-1f,
                                        -0x1.05984p-3f,  0x1.5ca36ep-6f, -0x1.b1e5a8p-10f};
  float a = absolute(x);
  float large = flip_sign(sub(1.0f, approx_exp2(POLYNOMIAL(a, log2_erfc_f32))), bits_of(x));
  float small = fma(POLYNOMIAL(mul(x, x), erf_series_f32), x, x);
  return a < 1.0f ? small : large;
}

NM_PUBLIC double nm_erf_f64(double x) {
  static NM_BANKED const double erf_exponent_f64_numerator[] = {
      0x1.06eba8214db68p-3, 0x1.b4d522fc2375ep-1, 0x1.59a3723157e46p0,
      0x1.18d6a4cc7c6d3p0,  0x1.153723e082082p-1, 0x1.5a5c7aedcf2f9p-3,
      0x1.095ce423b2346p-5, 0x1.b502e99593abp-9,  0x1.f9f2a45138de1p-14};
  static NM_BANKED const double erf_exponent_f64_denominator[] = {0x1p0,
                                                                  0x1.afdbbfa6e00fp0,
                                                                  0x1.59d7e69a942d5p0,
                                                                  0x1.49fb5d9963c37p-1,
                                                                  0x1.8b39339074fcfp-3,
                                                                  0x1.20f719e1c6472p-5,
                                                                  0x1.c480b344b98efp-9,
                                                                  0x1.fa090af5d0a7dp-14};
  static const double erf_log2_e_f64 = 0x1.71547p0;
  static const double erf_ln2_f64 = 0x1.62e42fefa39efp-1;
  double a = magnitude_up_to(x, 6.0);
  double g = fma(a, RATIO_PLUS(a, erf_exponent_f64, 0.0), a);
  // One word of ln 2 is enough: its error is scaled down with e^(-g).
  double shifted = fma(g, -erf_log2_e_f64, INTEGER_SHIFT_F64);
  double r = fma(sub(shifted, INTEGER_SHIFT_F64), -erf_ln2_f64, -g);
  double scale = power_of_two_f64(shifted_integer(shifted));
  double expm1_r = fma(mul(r, r), exp_quadratic_part(r), r);
  return flip_sign(fma(-scale, expm1_r, sub(1.0, scale)), high_word(x));
}
