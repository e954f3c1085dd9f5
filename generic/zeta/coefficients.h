// The family's constants, as the Sollya scripts beside this file print them.
#pragma once

#include <target.h>

// trigamma's G for x > 0, and C for r^2 <= 1/4.
static const float trigamma_excess_f32_numerator[] = {0x1p-1f, 0x1.9277e8p-1f, 0x1.08253p-1f,
                                                      0x1.1015d4p-3f};
static const float trigamma_excess_f32_denominator[] = {0x1p0f, 0x1.c93be6p1f, 0x1.38b8cep2f,
                                                        0x1.8c0cdp1f, 0x1.98295cp-1f};
static NM_BANKED const double trigamma_excess_f64_numerator[] = {0x1p-1,
                                                                 0x1.7003407a761bdp0,
                                                                 0x1.efe26195c0166p0,
                                                                 0x1.905b258425e79p0,
                                                                 0x1.a367182914326p-1,
                                                                 0x1.22cd5526691edp-2,
                                                                 0x1.04d33ab341cd8p-4,
                                                                 0x1.15da4f2d530ccp-7,
                                                                 0x1.0f673ceef3ab2p-11};
static NM_BANKED const double trigamma_excess_f64_denominator[] = {0x1p0,
                                                                   0x1.3801a03d3b0ep2,
                                                                   0x1.4ab39f195ef07p3,
                                                                   0x1.92202e8e5671bp3,
                                                                   0x1.370131e3b6daap3,
                                                                   0x1.3f6c0bf0338a5p2,
                                                                   0x1.b6ced87da65c6p0,
                                                                   0x1.87dfaf9720a34p-2,
                                                                   0x1.a0c776c414c92p-5,
                                                                   0x1.971adb666afb8p-9};
static const float cosecant_terms_f32[] = {0x1.a51a5ap1f,  0x1.9f9fd8p2f, 0x1.454658p3f,
                                           0x1.c7b6bp3f,   0x1.fc0a4ep3f, 0x1.214662p5f,
                                           -0x1.9b83b2p4f, 0x1.e0d49ap6f};
static NM_BANKED const double cosecant_terms_f64[] = {
    0x1.a51a6625307c5p1,  0x1.9f9cb402bd1bep2, 0x1.458cbe5ec5877p3, 0x1.c1d39fca5354bp3,
    0x1.204951b240551p4,  0x1.601677c208182p4, 0x1.9fffe9b76a752p4, 0x1.e06c76260e38bp4,
    0x1.0d8d78ab395acp5,  0x1.453fbad1f3fe1p5, 0x1.8f498545caec6p4, 0x1.f8e5f5333ed9p6,
    -0x1.ba1b833bd9fafp7, 0x1.55ce962041c96p9, -0x1.afa3a7b3c611p9, 0x1.74cdf5a2ef387p9};

// B_2j / (2j)!, from j = 1.
static NM_BANKED const float bernoulli_terms_f32[] = {
    0x1.555556p-4f, -0x1.6c16c2p-10f, 0x1.1566acp-15f, -0x1.bbd77ap-21f, 0x1.66a8f2p-26f};
static NM_BANKED const double bernoulli_terms_f64[] = {
    0x1.5555555555555p-4,  -0x1.6c16c16c16c17p-10, 0x1.1566abc011567p-15, -0x1.bbd779334ef0bp-21,
    0x1.66a8f2bf70ebep-26, -0x1.22805d644267fp-31, 0x1.d6db2c4e09162p-37, -0x1.7da4e1f79955cp-42,
    0x1.355871d652e9ep-47, -0x1.f57d968caacf1p-53, 0x1.967e1f09c376fp-58};

// e as a sum of three words, and 2 pi.
static const float e_words_f32[] = {0x1.5bf0a8p1f, 0x1.628aeep-24f, -0x1.ab2a82p-49f};
static const double e_words_f64[] = {0x1.5bf0a8b145769p1, 0x1.4d57ee2b1013ap-53,
                                     -0x1.618713a31d3e2p-109};
static const float two_pi_f32 = 0x1.921fb6p2f;
static const double two_pi_f64 = 0x1.921fb54442d18p2;
