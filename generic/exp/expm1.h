// e^x - 1 = 2^k (e^r - 1) + (2^k - 1), where x = k ln 2 + r. For k = 0 the second term is zero, so
// a small x needs no path of its own.
#pragma once

#include <exp/core.h>

// r is centred on ln(3/2) - (ln 2) / 2, so that e^r lies between 3/4 and 3/2. The two terms then
// cancel one bit at most: at worst they are -1/2 + 1 for k = 1, and 1/4 - 1/2 for k = -1.
static const float expm1_centre_f32 = 0x1.e27076p-5f;

// (e^r - 1 - r) / r^2 for -0.2881 < r < 0.4056, fitted for the relative error of e^r - 1.
static NM_BANKED const float expm1_terms_f32[] = {0x1p-1f,        0x1.55555ap-3f, 0x1.555524p-5f,
                                                  0x1.11060cp-7f, 0x1.6ce23p-10f, 0x1.b74b44p-13f};
static NM_BANKED const double expm1_terms_f64[] = {0x1p-1,
                                                   0x1.5555555555554p-3,
                                                   0x1.55555555555d1p-5,
                                                   0x1.1111111111a5bp-7,
                                                   0x1.6c16c16bc4b7ep-10,
                                                   0x1.a01a019c36e6bp-13,
                                                   0x1.a01a03f68ce62p-16,
                                                   0x1.71de3bee0e2a6p-19,
                                                   0x1.27ddcf2ac4d4ap-22,
                                                   0x1.aebf9e4c7a74ep-26,
                                                   0x1.2eeaec7126ca4p-29};

// The value is e^r - 1, and the exponent k.
NM_INLINE Scaled expm1_parts(Real x) {
  Rough shifted = fma(sub(rough(x), (Rough)expm1_centre_f32), (Rough)LOG2_E_F32, ROUGH_SHIFT);
  Reduced reduced = subtract_ln2_multiple(x, shifted);
  Real r = reduced.rest;
  // For r = -0, adding zero makes this +0, so that the next step is -0 + -0.
  Real slope_less_one = fma(r, POLYNOMIAL(r, TYPED(expm1_terms)), 0);
  return (Scaled){fma(slope_less_one, r, r), reduced.exponent};
}

// e^x - 1 from its parts, where 2^k is a normal number. For k = 0, -(1 - 2^k) is -0, which keeps
// the sign of a zero.
NM_INLINE Real join_expm1(Scaled parts) {
  Real scale = power_of_two(parts.exponent);
  return fma(scale, parts.value, negate(sub(1, scale)));
}

// e^x - 1 up to k = 128 in float and 1024 in double, where 2^k itself overflows. From x = 64 on the
// 1 does not count, so the result is twice that for k - 1.
NM_INLINE Real expm1_up_to_overflow(Real x) {
  Scaled parts = expm1_parts(x);
  bool is_large = x > 64;
  Real result = join_expm1((Scaled){parts.value, parts.exponent - is_large});
  Real doubled = add(result, result);
  return is_large ? doubled : result;
}
