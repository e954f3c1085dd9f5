// Stirling's formula about t = a + 1/2, which holds for every a >= 0:
//   ln Gamma(1 + a) = t (ln t - 1) + ln sqrt(2 pi) + c(a),
// where c rises from -0.073 to 0 and is a ratio of polynomials.
#pragma once

#include <core/quotient.h>

// ln sqrt(pi / 2), which is both ln sqrt(2 pi) - ln 2 and ln pi - ln sqrt(2 pi).
static const float log_root_half_pi_f32 = 0x1.ce6bb2p-3f;
static const double log_root_half_pi_f64 = 0x1.ce6bb25aa1316p-3;

// c(a) + addend
NM_INLINE float stirling_correction(float a, float addend) {
  static NM_BANKED const float stirling_f32_numerator[] = {-0x1.286822p-4f, -0x1.e8d01p-4f,
                                                           -0x1.e9bcb2p-5f};
  static NM_BANKED const float stirling_f32_denominator[] = {0x1p0f, 0x1.a025bp1f, 0x1.ca7308p1f,
                                                             0x1.6f4da8p0f};
  return RATIO_PLUS(a, stirling_f32, addend);
}
NM_INLINE double stirling_correction(double a, double addend) {
  static NM_BANKED const double stirling_f64_numerator[] = {
      -0x1.28682473d0de9p-4, -0x1.dbf18f221ae6dp-2, -0x1.3d268fc10fbecp0,
      -0x1.cfb1f9723fc74p0,  -0x1.9d5056c097992p0,  -0x1.d2bf14043412ep-1,
      -0x1.4aef3db9a15e5p-2, -0x1.12111a05046dap-4, -0x1.a0c17c61094d5p-8};
  static NM_BANKED const double stirling_f64_denominator[] = {0x1p0,
                                                              0x1.00cbd6ca0aa95p3,
                                                              0x1.b85cb08e089fp4,
                                                              0x1.a8e29deb68dacp5,
                                                              0x1.ff2d5367fae3ep5,
                                                              0x1.90bea0efd10cdp5,
                                                              0x1.9d89a07828076p4,
                                                              0x1.122df7648f0c6p3,
                                                              0x1.aea2b8dc164ecp0,
                                                              0x1.38911d48c6d6ap-3};
  return RATIO_PLUS(a, stirling_f64, addend);
}
