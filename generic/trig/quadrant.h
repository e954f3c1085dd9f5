// Sine and cosine of a reduced angle: a polynomial for each near zero, then a turn by quadrants.
#pragma once

#include <target/constant_bank.h>
#include <trig/reduce.h>

typedef struct {
  float sin, cos;
} SinCosF32;

typedef struct {
  double sin, cos;
} SinCosF64;

// r + r^3 * tail. A zero cube is made +0, so that with a negative tail sin(-0) is -0.
NM_INLINE float add_cubic_term(float r, float square, float tail) {
  return fma(fma(r, square, 0.0f), tail, r);
}
NM_INLINE double add_cubic_term(double r, double square, double tail) {
  return fma(fma(r, square, 0.0), tail, r);
}

// For the `hi` of a reduced angle; under 1 ULP.
NM_INLINE SinCosF32 sin_cos_near_zero(float r) {
  static NM_BANKED const float sin_tail_f32[] = {-0x1.555544p-3f, 0x1.1106d6p-7f, -0x1.992462p-13f};
  static NM_BANKED const float cos_f32[] = {0x1p0f, -0x1p-1f, 0x1.55554ap-5f, -0x1.6c0c1ep-10f,
                                            0x1.99e334p-16f};
  float square = mul(r, r);
  return (SinCosF32){add_cubic_term(r, square, POLYNOMIAL(square, sin_tail_f32)),
                     POLYNOMIAL(square, cos_f32)};
}
NM_INLINE SinCosF64 sin_cos_near_zero(double r) {
  static NM_BANKED const double sin_tail_f64[] = {-0x1.5555555555548p-3,  0x1.111111110f75ep-7,
                                                  -0x1.a01a019bf2506p-13, 0x1.71de355f322d5p-19,
                                                  -0x1.ae5e5496f3872p-26, 0x1.5d8e4p-33};
  static NM_BANKED const double cos_f64[] = {0x1p0,
                                             -0x1p-1,
                                             0x1.555555555554bp-5,
                                             -0x1.6c16c16c1503fp-10,
                                             0x1.a01a019c9586fp-16,
                                             -0x1.27e4f7f725d5p-22,
                                             0x1.1ee9ep-29,
                                             -0x1.8fa8dp-37};
  double square = mul(r, r);
  return (SinCosF64){add_cubic_term(r, square, POLYNOMIAL(square, sin_tail_f64)),
                     POLYNOMIAL(square, cos_f64)};
}

NM_INLINE SinCosF32 turn_by_quadrants(SinCosF32 v, uint32_t quadrant) {
  bool odd = quadrant & 1;
  return (SinCosF32){flip_sign(odd ? v.cos : v.sin, quadrant << 30),
                     flip_sign(odd ? -v.sin : v.cos, quadrant << 30)};
}
NM_INLINE SinCosF64 turn_by_quadrants(SinCosF64 v, uint32_t quadrant) {
  bool odd = quadrant & 1;
  return (SinCosF64){flip_sign(odd ? v.cos : v.sin, quadrant << 30),
                     flip_sign(odd ? v.sin : v.cos, (quadrant + 1) << 30)};
}

NM_INLINE SinCosF32 sin_cos_of(ReducedF32 angle) {
  return turn_by_quadrants(sin_cos_near_zero(angle.hi), angle.quadrant);
}
NM_INLINE SinCosF64 sin_cos_of(ReducedF64 angle) {
  return turn_by_quadrants(sin_cos_near_zero(angle.hi), angle.quadrant);
}

// x, negated if `count` is odd. An addition, because it fuses with the shift.
NM_INLINE float negate_if_odd(float x, uint32_t count) {
  return as_f32(bits_of(x) + (count << 31));
}
NM_INLINE double negate_if_odd(double x, uint32_t count) {
  return from_words(high_word(x) + (count << 31), low_word(x));
}
