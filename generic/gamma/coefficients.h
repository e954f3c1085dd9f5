// The constants of the gamma family. The Sollya script named above each group prints it.
#pragma once

#include <nm.h>

// stirling.sollya. ln sqrt(pi / 2) is both ln sqrt(2 pi) - ln 2 and ln pi - ln sqrt(2 pi).
static const float log_root_half_pi_f32 = 0x1.ce6bb2p-3f;
static const double log_root_half_pi_f64 = 0x1.ce6bb25aa1316p-3;
static NM_BANKED const float stirling_f32_numerator[] = {-0x1.286822p-4f, -0x1.e8d01p-4f,
                                                         -0x1.e9bcb2p-5f};
static NM_BANKED const float stirling_f32_denominator[] = {0x1p0f, 0x1.a025bp1f, 0x1.ca7308p1f,
                                                           0x1.6f4da8p0f};
static NM_BANKED const double stirling_f64_numerator[] = {
    -0x1.28682473d0de9p-4, -0x1.dbf18f221ae6dp-2, -0x1.3d268fc10fbecp0,
    -0x1.cfb1f9723fc74p0,  -0x1.9d5056c097992p0,  -0x1.d2bf14043412ep-1,
    -0x1.4aef3db9a15e5p-2, -0x1.12111a05046dap-4, -0x1.a0c17c61094d5p-8};
static NM_BANKED const double stirling_f64_denominator[] = {0x1p0,
                                                            0x1.00cbd6ca0aa95p3,
                                                            0x1.b85cb08e089fp4,
                                                            0x1.a8e29deb68dacp5,
                                                            0x1.ff2d5367fae3ep5,
                                                            0x1.90bea0efd10cdp5,
                                                            0x1.9d89a07828076p4,
                                                            0x1.122df7648f0c6p3,
                                                            0x1.aea2b8dc164ecp0,
                                                            0x1.38911d48c6d6ap-3};

// factorial.sollya. The power factor is 3/2 ln 2 - 1.
static const float power_factor_f32 = 0x1.45647ep-5f;
static const double power_factor_f64 = 0x1.45648p-5;
static const double power_factor_tail_f64 = -0x1.88a9192fca255p-29;
static NM_BANKED const float factorial_cubic_f32[] = {
    -0x1.555556p-1f, 0x1.55567ap-1f, -0x1.999bb4p-1f, 0x1.10a49p0f,
    -0x1.84b9bep0f,  0x1.30b52p1f,   -0x1.fd819p1f,   0x1.14e32ap2f};
static NM_BANKED const double factorial_cubic_f64[] = {
    -0x1.555555555554bp-1, 0x1.5555555555219p-1, -0x1.999999999c487p-1, 0x1.111111116a68cp0,
    -0x1.861861846b93fp0,  0x1.249248e80c856p1,  -0x1.c71c720b328b8p1,  0x1.6c16d6c57fd6ep2,
    -0x1.29e42p3,          0x1.f077dp3,          -0x1.a4139p4,          0x1.6856dp5,
    -0x1.38afcp6,          0x1.0f16bp7,          -0x1.d384cp7,          0x1.b61a8p8,
    -0x1.d119ep9,          0x1.93607p10,         -0x1.52cccp10};

// tgamma.sollya. They are (1 / Gamma(1 + r) - 1) / r.
static const float inverse_gamma_f32[] = {0x1.2788ccp-1f, -0x1.4fcfbp-1f,  -0x1.580f7p-5f,
                                          0x1.553bd8p-3f, -0x1.59cd8ep-5f, -0x1.4d2c7p-7f,
                                          0x1.d6a308p-8f};
static NM_BANKED const double inverse_gamma_f64[] = {
    0x1.2788cfc6fb619p-1,   -0x1.4fcf4026afa26p-1, -0x1.5815e8fa2721bp-5,  0x1.5512320b43362p-3,
    -0x1.59af103c2d744p-5,  -0x1.3b4af282dbad9p-7, 0x1.d919c5235fd4ap-8,   -0x1.317113a5eda9bp-10,
    -0x1.c364f802d66fbp-13, 0x1.0c8ab37187a5dp-13, -0x1.51cfc747ad76bp-16, -0x1.503955c97911dp-20,
    0x1.30687p-20,          -0x1.aec7p-23,         0x1.2e5d2p-28};

// lgamma.sollya. The constant is ln sqrt(2 pi) - 1/2.
static NM_BANKED const float lgamma_divisor_f32_numerator[] = {
    -0x1.892bbp-1f, -0x1.2fc90ep1f, 0x1.c8942ep0f, 0x1.369f3ap0f, -0x1.6b740ap-3f, -0x1.324142p-6f};
static NM_BANKED const float lgamma_divisor_f32_denominator[] = {
    0x1p0f, 0x1.e0e972p2f, 0x1.1a3c6p3f, 0x1.00cdf8p1f, 0x1.13fb2ap-4f};
static NM_BANKED const double lgamma_divisor_f64_numerator[] = {
    -0x1.c92a815df9d72p-1, -0x1.03cc70779624p5,  -0x1.dacd715ecb01ap7, -0x1.db38cc0bf672ap8,
    -0x1.374135bf7d321p6,  0x1.9c972a04bfe57p8,  0x1.efcc3a77a115ep7,  0x1.6f75c666d72b2p4,
    -0x1.eded9fa278aeep2,  -0x1.44544c6ccca8ap0, -0x1.81a8bp-5,        -0x1.61626p-12};
static NM_BANKED const double lgamma_divisor_f64_denominator[] = {0x1p0,
                                                                  0x1.7b0f93082b612p5,
                                                                  0x1.f34d9cf73079dp8,
                                                                  0x1.d499169655758p10,
                                                                  0x1.76e13ae74e9bp11,
                                                                  0x1.13644f42af032p11,
                                                                  0x1.7c5ca27964f81p9,
                                                                  0x1.e2df22652024ep6,
                                                                  0x1.0428c86e445b8p3,
                                                                  0x1.8c614p-3,
                                                                  0x1.09cc2p-10};
static const float lgamma_constant_f32 = 0x1.acfe3ap-2f;
static NM_BANKED const float lgamma_series_f32[] = {0x1.55553cp-4f, -0x1.69bb0ep-9f};
static const double lgamma_constant_f64 = 0x1.acfe390c97d69p-2;
static NM_BANKED const double lgamma_series_f64[] = {0x1.5555555554682p-4, -0x1.6c16c10e79deep-9,
                                                     0x1.a0187p-11, -0x1.3752p-11, 0x1.8db86p-11};

// digamma.sollya
static const float digamma_zero_f32 = 0x1.762d86p0f;
static const float digamma_zero_tail_f32 = 0x1.ab5f2p-27f;
static NM_BANKED const float digamma_factor_f32_numerator[] = {-0x1.06d39ep-3f, 0x1.9b2218p-2f,
                                                               0x1.840f66p-2f,  0x1.5de73ap-6f,
                                                               -0x1.cd0d6ap-7f, -0x1.92c0e4p-11f};
static NM_BANKED const float digamma_factor_f32_denominator[] = {
    0x1p0f, 0x1.a5e592p0f, 0x1.803a68p-1f, 0x1.a9ec86p-4f, 0x1.a4da0ep-9f};
static const double digamma_zero_f64 = 0x1.762d86356be3fp0;
static const double digamma_zero_tail_f64 = 0x1.b86a722197829p-54;
static NM_BANKED const double digamma_factor_f64_numerator[] = {
    -0x1.06d39fbd4a7c9p-3,  0x1.429ea343a6aa4p-2,  0x1.44e5dbb370409p-1,  0x1.49a38ddd36fbcp-2,
    0x1.86c3152a4b22cp-5,   -0x1.6026df601d8dap-8, -0x1.0c993c82dff5dp-9, -0x1.6e16c2e1a893ap-13,
    -0x1.4fb3ce7796accp-18, -0x1.33fa04ad029bcp-25};
static NM_BANKED const double digamma_factor_f64_denominator[] = {0x1p0,
                                                                  0x1.2929e339ad7a4p1,
                                                                  0x1.f9d944b35e393p0,
                                                                  0x1.9de9f1507d57p-1,
                                                                  0x1.60708452123ebp-3,
                                                                  0x1.381959f5125ebp-6,
                                                                  0x1.0d3ca922c3c09p-10,
                                                                  0x1.822ea929f0282p-16,
                                                                  0x1.374f0a7c2bb83p-23};
static NM_BANKED const float digamma_series_f32[] = {-0x1.5554dcp-4f, 0x1.0e2c98p-7f};
static NM_BANKED const double digamma_series_f64[] = {-0x1.555555555529dp-4, 0x1.1111110aec1f3p-7,
                                                      -0x1.04102df2f879ap-8, 0x1.11032fdb39579p-8,
                                                      -0x1.eb45cp-8,         0x1.19d02p-6};

// cotangent.sollya
static NM_BANKED const float cotangent_f32_numerator[] = {0x1.46998ep-5f, 0x1.0ef1fap1f,
                                                          -0x1.1d51b2p-1f};
static NM_BANKED const float cotangent_f32_denominator[] = {0x1p0f, -0x1.337c56p0f, 0x1.9c5d58p-3f};
static NM_BANKED const double cotangent_f64_numerator[] = {
    0x1.4699894c1f495p-5, 0x1.0e3d00d3fc25p1, -0x1.b397d825b852dp-1, 0x1.0c0e10692af4bp-4,
    -0x1.4d349e5a2c4f4p-14};
static NM_BANKED const double cotangent_f64_denominator[] = {
    0x1p0, -0x1.56f40b42c8158p0, 0x1.72dd7033ae6f3p-2, -0x1.70d4225e4fad8p-6};
