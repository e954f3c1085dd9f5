// erfinv, erfcinv and normcdfinv in double, within 4.5, 5 and 5.5 ULP. inverse.h has the method.
#include <erf/inverse.h>
#include <root/newton.h>

NM_INLINE bool is_central(double y) { return y >= least_central; }

// 1 plus a ratio in ln y.
NM_INLINE double central_factor(double y) {
  static NM_BANKED const double inverse_centre_f64_numerator[] = {
      -0x1.d203b725884abp-4, -0x1.c5b4040f91e32p-3,  0x1.b618fbcd3c376p-6,  -0x1.644d39e0af657p-7,
      0x1.231cfcf21577ep-10, -0x1.52a589499557fp-13, 0x1.7b54a673fc7f9p-17, -0x1.763d7b00871a4p-21,
      0x1.62dd974104bfap-26, -0x1.81e41d74dc4afp-33};
  static NM_BANKED const double inverse_centre_f64_denominator[] = {0x1p0,
                                                                    -0x1.79419a0771b9fp-4,
                                                                    0x1.bced1f5803b04p-5,
                                                                    -0x1.06e0453fa15cfp-8,
                                                                    0x1.e09b763d997c7p-11,
                                                                    -0x1.974d5698e9243p-15,
                                                                    0x1.3e52e4b5c656ep-18,
                                                                    -0x1.1db71eb09bd43p-23,
                                                                    0x1.b43c1c769964bp-29};
  return RATIO_PLUS(log_normal(y), inverse_centre_f64, 1.0);
}

// s plus a ratio in s. Inline, its constants would take the registers of the central form's, which
// costs more than the call.
NM_RARE double tail_out_of_line(double lifted, int lift) {
  static NM_BANKED const double inverse_tail_f64_numerator[] = {
      -0x1.83f97c3133a0dp-7,  -0x1.d8f236c13d202p-1,  -0x1.470f6a2da2009p0,  -0x1.9046a0f1a10cfp0,
      -0x1.1b3ead9d26ca5p0,   -0x1.0b6fb03f5e23cp-2,  -0x1.7a5babf1c7ba9p-6, -0x1.9fc3a16f4def9p-11,
      -0x1.45a7b629845fdp-17, -0x1.0b22b418c1844p-25, -0x1.12a40cb08068bp-38};
  static NM_BANKED const double inverse_tail_f64_denominator[] = {0x1p0,
                                                                  0x1.ef8c4255f7e46p0,
                                                                  0x1.d83a831bd6024p1,
                                                                  0x1.ba4b194965d6cp1,
                                                                  0x1.68cec050065f1p1,
                                                                  0x1.214b37e8d4988p0,
                                                                  0x1.79594724c8665p-3,
                                                                  0x1.97f56d63620c6p-7,
                                                                  0x1.659c9e0962e34p-12,
                                                                  0x1.c1d1c038b8815p-19,
                                                                  0x1.1a91c5b039e4p-27};
  Split split = split_near_one(lifted);
  split.exponent = sub(split.exponent, (double)lift);
  double s = moderate_sqrt(negate(log_of_split(split)));
  return RATIO_PLUS(s, inverse_tail_f64, s);
}

NM_INLINE double tail_of_normal(double lifted, int lift) { return tail_out_of_line(lifted, lift); }

// normcdfinv p = sqrt 2 erfinv(2p - 1), and y = 4p (1 - p). Here x holds the factor sqrt 2.
NM_PUBLIC double nm_normcdfinv_f64(double p) {
  static const double sqrt8_f64 = 0x1.6a09e667f3bcdp1;
  double x = mul(sub(p, 0.5), sqrt8_f64);
  double y = mul(fma(negate(p), p, p), 4.0);
  if (rarely(!is_central(y)))
    return inverse_in_tail(both_tails(p), x, sqrt8_f64 / 2);
  return mul(x, central_factor(y));
}
