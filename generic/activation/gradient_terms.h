// The constants of gradient_f32_f64.c, which gradient.sollya prints.
#pragma once

#include <nm.h>

// A derivative's zero x0 in two words, and then E0, its exponential there.
static const float silu_zero_f32[] = {-0x1.474974p0f, 0x1.bdf6fap-27f, 0x1.1d25dp-2f};
static const double silu_zero_f64[] = {-0x1.474973c84120bp0, -0x1.f8d74bc9ac154p-54,
                                       0x1.1d25cf210482ep-2};
static const float gelu_tanh_zero_f32[] = {-0x1.8142ap-1f, 0x1.85a06cp-27f, 0x1.2af64ep-2f};
static const double gelu_tanh_zero_f64[] = {-0x1.81429f9e97e4dp-1, 0x1.4f523ed77dbdcp-55,
                                            0x1.2af64e9c485eep-2};
static const float mish_zero_f32[] = {-0x1.31432cp0f, -0x1.a25b08p-29f, 0x1.36c42p-2f};
static const double mish_zero_f64[] = {-0x1.31432c0d12d84p0, -0x1.bf319154da21p-55,
                                       0x1.36c4202fc3eccp-2};

// gelu's a0 in two words, G's limit, and G's excess over that.
static const float gelu_zero_f32[] = {0x1.80ead2p-1f, -0x1.a03fd4p-27f};
static const double gelu_zero_f64[] = {0x1.80ead197f00b4p-1, -0x1.13e74c58cada8p-56};
static const float gelu_far_f32 = 0x1.988454p-2f;
static const double gelu_far_f64 = 0x1.9884533d43651p-2;
static NM_BANKED const float gelu_factor_f32_numerator[] = {0x1.1085ep-2f, 0x1.a3982cp-3f,
                                                            0x1.11e54ep-4f, 0x1.259a46p-7f};
static NM_BANKED const float gelu_factor_f32_denominator[] = {0x1p0f, 0x1.6f0092p0f, 0x1.ac2d1ep-1f,
                                                              0x1.ebd76ap-3f, 0x1.e97fa4p-6f};
static NM_BANKED const double gelu_factor_f64_numerator[] = {
    0x1.1085e17c4073fp-2,  0x1.9a243153b714fp-2,  0x1.28fe110d0ba6ep-2,
    0x1.09e4152265522p-3,  0x1.3fdae41fb323bp-5,  0x1.085d34588a5afp-7,
    0x1.25fa837adf4ddp-10, 0x1.94dba110399b6p-14, 0x1.0bcb33ea216efp-18};
static NM_BANKED const double gelu_factor_f64_denominator[] = {0x1p0,
                                                               0x1.1599a34447699p1,
                                                               0x1.14d5331d4711ap1,
                                                               0x1.4e2e2daa588d5p0,
                                                               0x1.0e01f85ff103ep-1,
                                                               0x1.302281f503391p-3,
                                                               0x1.e024b89033f37p-6,
                                                               0x1.01ea79ab1a238p-8,
                                                               0x1.5989f54783f46p-12,
                                                               0x1.be709af5bdc3p-17};

// (W(x0, E) - W(x0, E0)) / (E - E0), as a polynomial in E.
static const float mish_secant_f32[] = {0x1.44a5b4p1f, 0x1.136c42p2f, 0x1p0f};
static const double mish_secant_f64[] = {0x1.44a5b49f64236p1, 0x1.136c4202fc3edp2, 0x1p0};
