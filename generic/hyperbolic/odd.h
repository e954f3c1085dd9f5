// Steps of the odd functions in float.
#pragma once

#include <core/constants.h>
#include <target.h>
#include <target/constant_bank.h>

// x + x^3 terms(x^2)
NM_INLINE float odd_series(float x, NM_BANKED const float *terms, int count) {
  float square = mul(x, x);
  return fma(mul(square, horner(square, terms, count)), x, x);
}
#define ODD_SERIES(x, terms) odd_series(x, terms, (int)(sizeof(terms) / sizeof((terms)[0])))

// 1 - 2 / (e^2x + 1). The larger x is, the less the approximations' errors count.
NM_INLINE float tanh_by_exponential(float x) {
  return fma(approx_recip(add(approx_exp2(mul(x, 2 * LOG2_E_F32)), 1.0f)), -2.0f, 1.0f);
}
