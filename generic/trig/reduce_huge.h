// Reduction of a huge angle by pi/2 (Payne and Hanek). The significand is an integer, so the
// leading bits of 2/pi add only whole turns: it is multiplied by a window of the bits that follow
// them. No float comes within 2^-30 of a multiple of pi/2, and no double within 2^-62.
#pragma once

#include <core/extended.h>
#include <trig/pi.h>

// An angle of quadrant * pi/2 + hi + lo, less whole turns. Only the quadrant's two low bits count.
// |hi| is at most 0.79 in float and 0.7855 in double.
typedef struct {
  float hi, lo;
  uint32_t quadrant;
} ReducedF32;

typedef struct {
  double hi, lo;
  uint32_t quadrant;
} ReducedF64;

// The 32 bits of 2/pi from the one of weight 2^-first, which is at most 2^31.
NM_INLINE uint64_t bits_of_two_over_pi(int first) {
  static const uint32_t two_over_pi_words[] = {
      0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
      0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c,
      0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4,
      0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf,
      0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea,
      0x6bfb5fb1, 0x1f8d5d08, 0x56033046};
  uint32_t position = (uint32_t)(first + 31);
  const uint32_t *words = two_over_pi_words + position / 32;
  return (uint32_t)(((uint64_t)words[0] << 32 | words[1]) << (position % 32) >> 32);
}

NM_RARE ReducedF32 reduce_huge(float x) {
  if (!is_finite(x))
    return (ReducedF32){NAN_F32, NAN_F32, 0};
  int first = (int)(magnitude_bits(x) >> 23) - 127 - 24;
  uint64_t significand = (bits_of(x) & 0x7fffff) | 0x800000;
  // In units of 2^-62 quadrants.
  uint64_t angle = (significand * bits_of_two_over_pi(first) << 32) +
                   significand * bits_of_two_over_pi(first + 32) +
                   (significand * bits_of_two_over_pi(first + 64) >> 32);
  if (sign_bit(x))
    angle = -angle;
  uint64_t quadrant = (angle + (1ull << 61)) >> 62;
  int64_t rest = (int64_t)(angle - (quadrant << 62));
  float leading = (float)rest;
  Float2 units = {leading, (float)(rest - (int64_t)leading)};
  Float2 radians = mul(units, (Float2){0x1p-62f * half_pi_f32[0], 0x1p-62f * half_pi_f32[1]});
  radians = fast_two_sum(radians.hi, radians.lo);
  return (ReducedF32){radians.hi, radians.lo, (uint32_t)quadrant};
}

NM_INLINE unsigned __int128 long_bits_of_two_over_pi(int first) {
  return bits_of_two_over_pi(first) << 32 | bits_of_two_over_pi(first + 32);
}

NM_RARE ReducedF64 reduce_huge(double x) {
  if (!is_finite(x))
    return (ReducedF64){NAN_F64, NAN_F64, 0};
  int first = (int)(magnitude_bits(x) >> 52) - 1023 - 53;
  uint64_t significand = (bits_of(x) & ((1ull << 52) - 1)) | 1ull << 52;
  // In units of 2^-126 quadrants.
  unsigned __int128 angle = (significand * long_bits_of_two_over_pi(first) << 64) +
                            significand * long_bits_of_two_over_pi(first + 64) +
                            (significand * long_bits_of_two_over_pi(first + 128) >> 64);
  if (sign_bit(x))
    angle = -angle;
  // The fraction, in three exact pieces of 42 bits. The first is signed.
  const uint64_t piece = (1ull << 42) - 1;
  uint64_t top = (uint64_t)(angle >> 64);
  Double2 quadrants = fast_two_sum(mul((double)((int64_t)(top << 2) >> 22), 0x1p-42),
                                   mul((double)(int64_t)((angle >> 42) & piece), 0x1p-84));
  quadrants = two_sum(quadrants.hi, fma((double)(int64_t)(angle & piece), 0x1p-126, quadrants.lo));
  Double2 radians = mul(quadrants, (Double2){half_pi_f64[0], half_pi_f64[1]});
  radians = fast_two_sum(radians.hi, radians.lo);
  return (ReducedF64){radians.hi, radians.lo, (uint32_t)((top + (1ull << 61)) >> 62)};
}
