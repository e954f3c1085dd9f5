// 16-bit x^y = 2^(y log2 |x|), from the two approximations. With |y| <= 256 the logarithm's error
// costs under a tenth of a half's last place. The remaining arguments go to a wider pow.
#include <core/narrow.h>
#include <nm.h>

// Infinite or NaN for an x that is zero, infinite, NaN or a subnormal float.
NM_INLINE float log2_of_power(float x, float y) { return mul(y, approx_log2(absolute(x))); }

NM_INLINE bool is_usual(float x, float y) {
  bool is_normal_power = magnitude_bits(log2_of_power(x, y)) < bits_of(125.0f);
  bool is_small_y = magnitude_bits(y) <= bits_of(256.0f);
  return is_normal_power & is_small_y;
}

NM_INLINE float usual_pow(float x, float y) {
  float shifted = add(absolute(y), 0x1p23f);
  bool is_integer = bits_of(sub(shifted, 0x1p23f)) == bits_of(absolute(y));
  float size = approx_exp2(log2_of_power(x, y));
  float of_negative = is_integer ? as_f32(bits_of(size) + (bits_of(shifted) << 31)) : NAN_F32;
  return sign_bit(x) ? of_negative : size;
}

NM_RARE f16 unusual_pow(f16 x, f16 y) { return to_f16(nm_pow_f32(to_f32(x), to_f32(y))); }
NM_RARE bf16 unusual_pow(bf16 x, bf16 y) { return to_bf16(nm_pow_f64(to_f64(x), to_f64(y))); }

#define POW_FORMS(type)                                                                            \
  NM_PUBLIC type nm_pow_##type(type x, type y) {                                                   \
    if (rarely(!is_usual(to_f32(x), to_f32(y))))                                                   \
      return unusual_pow(x, y);                                                                    \
    return to_##type(usual_pow(to_f32(x), to_f32(y)));                                             \
  }                                                                                                \
  NM_RARE type##x2 pow_by_lanes(type##x2 x, type##x2 y) {                                          \
    return pair(nm_pow_##type(x.x, y.x), nm_pow_##type(x.y, y.y));                                 \
  }                                                                                                \
  NM_PUBLIC type##x2 nm_pow_##type##x2(type##x2 x, type##x2 y) {                                   \
    bool low_is_usual = is_usual(low_lane(x), low_lane(y));                                        \
    bool high_is_usual = is_usual(high_lane(x), high_lane(y));                                     \
    if (rarely(!(low_is_usual & high_is_usual)))                                                   \
      return pow_by_lanes(x, y);                                                                   \
    return to_##type##x2(usual_pow(low_lane(x), low_lane(y)),                                      \
                         usual_pow(high_lane(x), high_lane(y)));                                   \
  }

POW_FORMS(f16)
POW_FORMS(bf16)
