// AdaptiveCpp's names run on the host, those with 64-bit integers among them.
// RUN: %nativemath flags --target host --abi acpp > %t.flags
// RUN: clang -O1 @%t.flags %s -o %t && %t | FileCheck %s
#include <stdio.h>

float __acpp_sscp_atan2pi_f32(float, float), __acpp_sscp_tgamma_f32(float);
float __acpp_sscp_ilogb_f32(float), __acpp_sscp_fract_f32(float, float *);
float __acpp_sscp_native_exp2_f32(float);
double __acpp_sscp_native_exp_f64(double), __acpp_sscp_native_divide_f64(double, double);
double __acpp_sscp_frexp_f64(double, long *), __acpp_sscp_lgamma_r_f64(double, long *);
double __acpp_sscp_ldexp_f64(double, long), __acpp_sscp_rootn_f64(double, long);
int __acpp_sscp_signbit_f64(double);

int main(void) {
  // CHECK: -0.25 24 6 8 1
  printf("%g %g %g %g %d\n", __acpp_sscp_atan2pi_f32(-1, 1), __acpp_sscp_tgamma_f32(5),
         __acpp_sscp_ilogb_f32(100), __acpp_sscp_native_exp2_f32(3), __acpp_sscp_signbit_f64(-0.0));

  // CHECK-NEXT: 0.75 -2
  float whole;
  float fraction = __acpp_sscp_fract_f32(-1.25f, &whole);
  printf("%g %g\n", fraction, whole);

  // CHECK-NEXT: 2.7182818284590 0.33333333333333
  printf("%.13f %.14f\n", __acpp_sscp_native_exp_f64(1), __acpp_sscp_native_divide_f64(1, 3));

  // CHECK-NEXT: 0.5 -2 1.265512123 -1
  long exponent = 1L << 40, sign = 1L << 40;
  double mantissa = __acpp_sscp_frexp_f64(0.125, &exponent);
  double logarithm = __acpp_sscp_lgamma_r_f64(-0.5, &sign);
  printf("%g %ld %.9f %ld\n", mantissa, exponent, logarithm, sign);

  // CHECK-NEXT: 24 inf 0
  printf("%g %g %g\n", __acpp_sscp_ldexp_f64(3, 3), __acpp_sscp_ldexp_f64(3, 1L << 32),
         __acpp_sscp_ldexp_f64(3, -(1L << 32)));

  // CHECK-NEXT: -2 -1.00000000063041 {{-?}}nan
  printf("%g %.14f %g\n", __acpp_sscp_rootn_f64(-8, 3),
         __acpp_sscp_rootn_f64(-0x1p1000, (1L << 40) + 1), __acpp_sscp_rootn_f64(-2, 1L << 40));
}
