// Correctly rounded erf and erfc. quick.h explains the two paths.
//
// For x >= 0, erfc x = exp(-x^2) P(u) / (x + 3.5), where u = 1 - 5.5 / (x + 3.5) brings the long
// tail into the short interval from -0.58 to 0.6. The quick erf is x Q(1 - 25.5 / (x^2 + 20)),
// which takes two thirds of the terms of a polynomial in x^2. The precise erf is such a polynomial
// below 1/2, and 1 - erfc above.
#define REAL_BITS 64
#include <cr/exp.h>

// From these on, erf rounds to 1, erfc nears the subnormals, and erfc rounds to 0.
#define ERF_SATURATED 3.921875f
#define ERFC_SMALL 9.0f
#define ERFC_VANISHED 10.125f

// For 0 <= x <= ERFC_VANISHED. The square of a float is exact.
NM_RARE Real2 precise_erfc(double x) {
  static const double scaled_erfc_hi[] = {
      0x1.6798dc591d242p0,    -0x1.d36f47bc4f9b2p0,   0x1.e5ff10ca48f2dp0,   -0x1.91db5ff5ae0d2p0,
      0x1.01263c7ad404bp0,    -0x1.da477961e2567p-2,  0x1.f2e0c2172019ap-4,  0x1.0feccf1745304p-7,
      -0x1.48ef73c0b4db6p-6,  0x1.11cbaa44bbf16p-8,   0x1.3ec31e3f8abdbp-9,  -0x1.2083effd54cb7p-10,
      -0x1.61b5c9266ad7cp-12, 0x1.e3884b6aef1cep-13,  0x1.1367364167217p-14, -0x1.83eae05d79f22p-15,
      -0x1.23404de4a5a05p-16, 0x1.1f0dba881257fp-17,  0x1.5a00c1f3cc042p-18, -0x1.39278785b4fd3p-20,
      -0x1.8cd7330b0d5b6p-20, -0x1.4fbd1af0c3a2bp-25, 0x1.88c1378dc025p-22,  0x1.d73461a1d5badp-24,
      -0x1.15f457ed5dd01p-24, -0x1.aaea9e6a5a11ep-25, 0x1.00e53485fdc68p-29, 0x1.ddff191d56e54p-27,
      0x1.e0c703c878325p-29,  -0x1.20556face2b3cp-29, -0x1.0e9032ae17a8cp-30};
  static const double scaled_erfc_lo[] = {
      0x1.2715672d00596p-55,  -0x1.9e38bdc514d6cp-58, -0x1.97d5951911e72p-55,
      -0x1.4639e2445891bp-55, 0x1.47469563d5194p-54,  -0x1.0639a2ceb8e2ep-59,
      0x1.855c91034817ep-58,  0x1.1965c1d1cf5f6p-61,  -0x1.d3edaea6d1136p-61,
      -0x1.3fb4f3b4cbfd8p-63, 0x1.d0f01fbb65716p-64,  0x1.411b1f9744131p-65,
      0x1.9c5b424fa6b72p-66,  -0x1.17319b22990b6p-67, 0x1.927e0bc5d7474p-68,
      0x1.46e160ad24a41p-74};
  Real2 inverse = precise_quotient(exactly(1.0), two_sum(x, 3.5));
  Real2 u = precise_sum(mul(inverse, -5.5), 1.0);
  Real2 factor = mul(inverse, PRECISE_POLYNOMIAL(u, scaled_erfc_hi, scaled_erfc_lo));
  return mul(factor, precise_exp(mul(negate(x), x)));
}

NM_RARE float settle_erf(float x) {
  static const double erf_over_x_hi[] = {
      0x1.20dd750429b6dp0,   -0x1.812746b0379e7p-2,  0x1.ce2f21a042be2p-4,  -0x1.b82ce31288b4ep-6,
      0x1.565bcd0e6a387p-8,  -0x1.c02db4002d265p-11, 0x1.f9a326f0e22dep-14, -0x1.f4d2599d0a165p-17,
      0x1.b9e644282c75dp-20, -0x1.5f629a47e1656p-23, 0x1.f9d3dea464774p-27, -0x1.2d3aacffc2004p-30};
  static const double erf_over_x_lo[] = {0x1.1ae3a85ababbp-56,   0x1.ee19711c692a7p-57,
                                         -0x1.3233ce05776e6p-58, -0x1.3d72365576628p-64,
                                         0x1.0c7c12831764bp-63,  -0x1.1ccf9a45296e4p-67};
  if (is_below(x, 0.5f)) {
    double wide = to_f64_keeping_subnormals(x);
    Real2 square = exactly(mul(wide, wide));
    return nearest_float(mul(PRECISE_POLYNOMIAL(square, erf_over_x_hi, erf_over_x_lo), wide));
  }
  Real2 tail = precise_erfc(to_f64(minimum(absolute(x), ERF_SATURATED)));
  return copy_sign(nearest_float(precise_sum(negated(tail), 1.0)), x);
}

NM_PUBLIC float nm_cr_erf_f32(float x) {
  static NM_BANKED const double erf_over_x[] = {
      0x1.b43cbbcd87c46p-2, -0x1.f42a4f6b082c3p-1, 0x1.2450ae4aa78e7p1,  -0x1.7946379741858p2,
      0x1.b04499848df5ep3,  -0x1.9a488f7a85042p4,  0x1.2988fa44ebe45p5,  -0x1.24b17a2815974p5,
      0x1.0469dd416d24ep4,  0x1.5544f91ef7117p3,   -0x1.0faaf8d001eb8p4, -0x1.675654ed8565cp0,
      0x1.90efd8611ee24p3,  0x1.96616a109d216p-4,  -0x1.fa7c5c25bf402p2};
  double magnitude = to_f64(minimum(absolute(x), ERF_SATURATED));
  double u = fma(reciprocal(fma(magnitude, magnitude, 20.0)), -25.5, 1.0);
  double estimate = mul(magnitude, POLYNOMIAL(u, erf_over_x));
  if (rarely(in_doubt(estimate, !(absolute(x) >= 0x1p-126f))))
    return is_nan(x) || magnitude_bits(x) == 0 ? x : settle_erf(x);
  return copy_sign(to_f32(estimate), x);
}

NM_RARE float settle_erfc(float x) {
  Real2 tail = precise_erfc(to_f64(absolute(x)));
  return nearest_float(sign_bit(x) ? precise_sum(negated(tail), 2.0) : tail);
}

NM_INLINE float unusual_erfc(float x) {
  if (is_below(x, ERFC_VANISHED))
    return settle_erfc(x);
  return is_nan(x) ? x : sign_bit(x) ? 2.0f : 0.0f;
}

// The exponential's 2^-38.4 and the polynomial's 2^-40.5 make 2^-38.09.
NM_PUBLIC float nm_cr_erfc_f32(float x) {
  static NM_BANKED const double scaled_erfc[] = {
      0x1.6798dc591d72bp0,    -0x1.d36f47bc58dcep0,  0x1.e5ff10c9e4ec9p0,  -0x1.91db5ff10a8c2p0,
      0x1.01263c8f94b1p0,     -0x1.da477c0301fafp-2, 0x1.f2e0a801a8ea6p-4, 0x1.0ff1fe8f0b939p-7,
      -0x1.48eb738beeb96p-6,  0x1.1178409e0d1ap-8,   0x1.3e195864a724fp-9, -0x1.1ae5a1c08ebc9p-10,
      -0x1.521c522d8350ap-12, 0x1.7f3c4aeee344dp-13, 0x1.62f1e7d908df7p-15};
  double magnitude = to_f64(absolute(x));
  double inverse = reciprocal(add(magnitude, 3.5));
  double factor = mul(inverse, POLYNOMIAL(fma(inverse, -5.5, 1.0), scaled_erfc));
  double gaussian = quick_exp2(mul(magnitude, magnitude), negate(banked(&precise_log2_e.hi)));
  double estimate = fma(flip_sign(factor, bits_of(x)), gaussian, sign_bit(x) ? 2.0 : 0.0);
  if (rarely(in_doubt(estimate, !(absolute(x) < ERFC_SMALL))))
    return unusual_erfc(x);
  return to_f32(estimate);
}
