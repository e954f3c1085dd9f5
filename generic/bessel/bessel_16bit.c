// The 16-bit forms for which the generated test of the float result is not enough. As there, double
// decides when an interval round the float result holds the midpoint of two 16-bit numbers.
#include <bessel/wave.h>
#include <core/rounding_test.h>

// A tiny argument's J1 and scaled I1 are just under x/2 and its I1 just over, by less than double
// can show, and x/2 may be a rounding tie. A factor too close to 1 to move any other result breaks
// the tie.
static const double just_under = 1.0 - 0x1p-44, just_over = 1.0 + 0x1p-44;

// No float form here errs by more than 8 ULP, but for the waves.
static const RoundingTest fresh_test = {.tests_midpoint = true, .float_ulps = 8};

// A wave's error is not relative beside its zeros. It is a few last places of the amplitude, which
// is 0.8 / sqrt(x); the check of every 16-bit input shows that this allowance is enough.
NM_INLINE float wave_error(float x) {
  return absolute(x) > wave_start ? mul(approx_rsqrt(absolute(x)), 0x1p-21f) : 0;
}

// The ends of an interval that holds the exact result's magnitude.
typedef struct {
  float inner, outer;
} Ends;

NM_INLINE Ends ends_of(float result, float absolute_error) {
  float size = absolute(result);
  return (Ends){sub(inner_end(&fresh_test, size), absolute_error),
                add(outer_end(&fresh_test, size), absolute_error)};
}

NM_INLINE bool is_settled([[maybe_unused]] f16 x, float result, float absolute_error) {
  Ends ends = ends_of(result, absolute_error);
  f16x2 rounded = to_f16x2(ends.inner, ends.outer);
  return bits_of(rounded.x) == bits_of(rounded.y);
}

// Flush-to-zero can reach bfloat16's subnormals too.
NM_INLINE bool is_settled(bf16 x, float result, float absolute_error) {
  Ends ends = ends_of(result, absolute_error);
  uint32_t rounded = bits_of(to_bf16x2(ends.inner, ends.outer));
  RoundingTest test = fresh_test;
  watch_call(&test, x, as_bf16((uint16_t)rounded));
  return rounded >> 16 == (rounded & 0xffff) && !test.near_subnormals;
}

#define TESTED_FORM(type, name, in_float, absolute_error, in_double)                               \
  NM_RARE type name##_rare(type x) { return to_##type(in_double(to_f64(x))); }                     \
  NM_PUBLIC type nm_##name##_##type(type x) {                                                      \
    float result = in_float(to_f32(x));                                                            \
    return rarely(!is_settled(x, result, absolute_error)) ? name##_rare(x) : to_##type(result);    \
  }

// One copy of the float code and one of the double code serve both types and every lane.
#define WAVE_FORMS(name, tie_breaker)                                                              \
  NM_LONG float shared_##name(float x) { return nm_##name##_f32(x); }                              \
  NM_LONG double shared_##name(double x) { return mul(nm_##name##_f64(x), tie_breaker); }          \
  TESTED_FORM(f16, name, shared_##name, wave_error(to_f32(x)), shared_##name)                      \
  TESTED_FORM(bf16, name, shared_##name, wave_error(to_f32(x)), shared_##name)

WAVE_FORMS(j0, 1.0)
WAVE_FORMS(j1, just_under)
WAVE_FORMS(y0, 1.0)
WAVE_FORMS(y1, 1.0)

NM_INLINE double i1_off_tie(double x) { return mul(nm_cyl_bessel_i1_f64(x), just_over); }
NM_INLINE double i1e_off_tie(double x) { return mul(nm_i1e_f64(x), just_under); }

TESTED_FORM(bf16, cyl_bessel_i1, nm_cyl_bessel_i1_f32, 0, i1_off_tie)
TESTED_FORM(bf16, i1e, nm_i1e_f32, 0, i1e_off_tie)

// The float error of these grows with the order, so they always go through double.
NM_PUBLIC f16 nm_jn_f16(int n, f16 x) { return to_f16(nm_jn_f64(n, to_f64(x))); }
NM_PUBLIC f16 nm_yn_f16(int n, f16 x) { return to_f16(nm_yn_f64(n, to_f64(x))); }
NM_PUBLIC bf16 nm_jn_bf16(int n, bf16 x) { return to_bf16(nm_jn_f64(n, to_f64(x))); }
NM_PUBLIC bf16 nm_yn_bf16(int n, bf16 x) { return to_bf16(nm_yn_f64(n, to_f64(x))); }
