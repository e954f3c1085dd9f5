// pi and its kin; pi.sollya prints them.
#pragma once

#include <nm.h>

// Each is the sum of three words. The first two are positive, so that taking off zero times each
// keeps the sign of a zero; for that the first float word is rounded down.
static const float pi_words_f32[] = {0x1.921fb4p1f, 0x1.4442d2p-23f, -0x1.ee59dap-49f};
static NM_BANKED const double pi_words_f64[] = {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53,
                                                -0x1.f1976b7ed8fbcp-109};
static const float half_pi_f32[] = {0x1.921fb4p0f, 0x1.4442d2p-24f, -0x1.ee59dap-50f};
static NM_BANKED const double half_pi_f64[] = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54,
                                               -0x1.f1976b7ed8fbcp-110};

// The first two words are too large by this share.
static const float pi_excess_f32 = 0x1.3ab6bp-50f;
static NM_BANKED const double pi_excess_f64 = 0x1.3cc6cdc4b6e2fp-110;

static NM_BANKED const float one_over_pi_f32 = 0x1.45f306p-2f;
static NM_BANKED const double one_over_pi_f64 = 0x1.45f306dc9c883p-2;
static NM_BANKED const float two_over_pi_f32 = 0x1.45f306p-1f;
static NM_BANKED const double two_over_pi_f64 = 0x1.45f306dc9c883p-1;

// A constant in several words. Float words fit in an instruction; double ones are banked.
typedef typeof(&TYPED(pi_words)[0]) ConstantWords;
NM_INLINE float word_of(const float *words, int i) { return words[i]; }
NM_INLINE double word_of(NM_BANKED const double *words, int i) { return banked(&words[i]); }

// x times a constant's first two words.
NM_INLINE Real times_words(Real x, ConstantWords words) {
  return fma(x, word_of(words, 0), mul(x, word_of(words, 1)));
}
