// Shared by the inverse functions, which choose a multiple of pi/4 and add a small angle to it.
#pragma once

#include <target.h>
#include <target/constant_bank.h>

// pi/4 as a short integer times a number. Inside a fused multiply-add the product is several bits
// better than the rounded constant.
static const int quarter_pi_count_f32 = 77;
static NM_BANKED const float quarter_pi_step_f32 = 0x1.4e3b9ap-7f;
static const int quarter_pi_count_f64 = 105;
static NM_BANKED const double quarter_pi_step_f64 = 0x1.ea35483fb56abp-8;

// So many eighths of a turn, plus an angle.
NM_INLINE float add_eighths(int eighths, float angle) {
  return fma((float)(eighths * quarter_pi_count_f32), banked(&quarter_pi_step_f32), angle);
}
NM_INLINE double add_eighths(int eighths, double angle) {
  return fma((double)(eighths * quarter_pi_count_f64), banked(&quarter_pi_step_f64), angle);
}

// Whether |x| reaches a power of two, in one comparison: high words are ordered as floats are. From
// 2^1017 they are float NaNs, so there the answer may be no if the caller promises finite results.
NM_INLINE bool reaches(double x, double limit) {
  return !(absolute(as_f32(high_word(x))) < as_f32(high_word(limit)));
}
