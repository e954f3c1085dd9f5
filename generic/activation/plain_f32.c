// The float activations, within 4 ULP for all x, with no branch. With b = -|x|:
//
//   sigmoid x   = 1 / (1 + e^-x)
//   silu x      = max(x, 0) + b sigmoid(b)
//   gelu_tanh x = max(x, 0) + b sigmoid(z(b))
//   gelu x      = max(x, 0) + b normcdf(b)
//   softplus x  = max(x, 0) + ln(1 + e^b)
//
// Each exponential is 2^k e^r, and k falls to -163 before the result is zero. So the factor
// with 2^k also has 2^BIAS, which keeps it normal, and the other takes the bias off. The last
// product then rounds a subnormal result once. Every argument is clamped where its tail has
// vanished.
#include <activation/ramp.h>
#include <core/range.h>
#include <exp/core.h>
#include <nm.h>

enum { BIAS = 40 };

// 1 / (2^(k + BIAS) + 2^BIAS e^-r), which times that power is the sigmoid of k ln 2 + r.
// `slope` is 2^BIAS (e^-r - 1) / rest, where `rest` is r in any unit.
NM_INLINE float sigmoid_over_power(float power, float rest, float slope) {
  float divisor = fma(slope, rest, add(power, power_of_two(BIAS)));
  float inverse = approx_recip(divisor);
  return fma(fma(negate(divisor), inverse, 1.0f), inverse, inverse);
}

// power * value
typedef struct {
  float power, value;
} Biased;

NM_INLINE Biased biased_sigmoid(float x) {
  static NM_BANKED const float logistic_terms[] = {-0x1p40f,      0x1.fffff8p38f,  -0x1.55548ap37f,
                                                   0x1.555b8p35f, -0x1.123eaap33f, 0x1.687172p30f};
  Reduced z = reduce_by_ln2(x);
  float power = power_of_two(z.exponent + BIAS);
  return (Biased){power, sigmoid_over_power(power, z.rest, POLYNOMIAL(z.rest, logistic_terms))};
}

// b times the power is exact.
NM_INLINE float ramp_plus(float x, float b, Biased gate) {
  return fma(mul(b, gate.power), gate.value, ramp(x));
}

NM_PUBLIC float nm_sigmoid_f32(float x) {
  Biased sigmoid = biased_sigmoid(up_to(at_least(x, -110.0f), 20.0f));
  return mul(sigmoid.power, sigmoid.value);
}

NM_PUBLIC float nm_silu_f32(float x) {
  float b = folded(x, 110.0f);
  return ramp_plus(x, b, biased_sigmoid(b));
}

// The GELUs' exponents are a constant times a product p, and the exponential would magnify a
// rounding of either. So they reduce p itself, unrounded, by its octave: the step in p that doubles
// the exponential. The head is that step in 16 bits, and each function makes up for the rest.
typedef struct {
  float head, inverse;
} Octave;

// k, the whole number of octaves nearest p, and k heads, which is exact.
typedef struct {
  int count;
  float heads;
} Octaves;

NM_INLINE Octaves octaves_in(float p, NM_BANKED const Octave *octave) {
  float shifted = fma(p, banked(&octave->inverse), INTEGER_SHIFT_F32);
  return (Octaves){shifted_integer(shifted),
                   fma(shifted, banked(&octave->head), -INTEGER_SHIFT_F32 * octave->head)};
}

// z is a constant times b q, with q = (1 - shortfall) b^2 + offset in two words. The shortfall,
// about 2^-19, lets the octave be its head alone.
NM_PUBLIC float nm_gelu_tanh_f32(float x) {
  static const float offset = 0x1.65d29p4f;
  static const float shortfall = -0x1.185d5cp-19f;
  static NM_BANKED const Octave cubic_octave = {0x1.36dap3f, 0x1.a5a796p-4f};
  static NM_BANKED const float cubic_terms[] = {-0x1.2444ccp36f, 0x1.4dad02p31f,  -0x1.fbebfcp25f,
                                                0x1.21f0b6p20f,  -0x1.0a5286p14f, 0x1.95a236p7f};
  float b = folded(x, 11.0f);
  // q is under 2^8 and the offset is a multiple of 2^-16, so their difference is exact.
  float q = fma(b, b, offset), minus_square = sub(offset, q);
  float q_low = fma(minus_square, shortfall, fma(b, b, minus_square));
  Octaves k = octaves_in(mul(b, q), &cubic_octave);
  float rest = fma(b, q_low, fma(b, q, negate(k.heads)));
  float power = power_of_two(k.count + BIAS);
  float value = sigmoid_over_power(power, rest, POLYNOMIAL(rest, cubic_terms));
  return ramp_plus(x, b, (Biased){power, value});
}

// normcdf(-a) = e^(-a^2 / 2) / (slope a + P(a) / Q(a)). So with w = b Q, the tail is the
// exponential times w / (P - slope w). That takes one division, and w's rounding mostly cancels in
// it.
NM_PUBLIC float nm_gelu_f32(float x) {
  static NM_BANKED const Octave square_octave = {0x1.62e4p0f, 0x1.7154a8p-1f};
  static const float square_excess = 0x1.14a114p-19f;
  static const float divisor_slope = 0x1.40d95ap1f;
  static NM_BANKED const float divisor_numerator[] = {0x1.8p41f, 0x1.646826p40f, 0x1.65a038p38f,
                                                      0x1.2f00cap35f};
  static NM_BANKED const float divisor_denominator[] = {0x1.8p40f, 0x1.6116c8p40f, 0x1.321b04p39f,
                                                        0x1.1b2418p37f, 0x1.e50cccp33f};
  static NM_BANKED const float half_growth_terms[] = {
      0x1p-1f, 0x1.fffff8p-4f, 0x1.55548cp-6f, 0x1.555b86p-9f, 0x1.123d2p-12f, 0x1.68671ap-16f};
  float b = folded(x, 14.5f), a = negate(b);
  // P and Q both carry the bias. So w is normal, even times 2^k, or else it is zero and so is k.
  float w = mul(b, POLYNOMIAL(a, divisor_denominator));
  float divisor = fma(w, -divisor_slope, POLYNOMIAL(a, divisor_numerator));
  float inverse = approx_recip(divisor), error = fma(negate(divisor), inverse, 1.0f);
  // e^(-a^2 / 2) = 2^k e^(r / 2). Adding the reciprocal's error to e^(r / 2) - 1 corrects most of
  // it.
  Octaves k = octaves_in(mul(a, b), &square_octave);
  float r = fma(k.heads, -square_excess, fma(a, b, negate(k.heads)));
  float growth = fma(POLYNOMIAL(r, half_growth_terms), r, error);
  return fma(scale_normal(w, k.count), fma(inverse, growth, inverse), ramp(x));
}

NM_PUBLIC float nm_softplus_f32(float x) {
  Scaled decay = exp_scaled(folded(x, 110.0f));
  float e = mul(mul(decay.value, power_of_two(decay.exponent + BIAS)), power_of_two(-BIAS));
  return ramp_plus_log1p(x, e);
}
