// The constants in float. The Sollya script named above each group prints it.
#pragma once

#include <nm.h>

// first_kind.sollya
static const float j0_first_zero_squared[] = {0x1.721fb8p2f, 0x1.18aeeep-28f};
static const float j0_second_zero_squared[] = {0x1.e78a4ap4f, 0x1.88775cp-22f};
static NM_BANKED const float j0_rest[] = {0x1.70d78p-14f,  0x1.86c892p-17f, 0x1.a1ffbep-22f,
                                          0x1.ae4762p-28f, 0x1.0ab0bp-34f,  0x1.b96624p-42f,
                                          0x1.1c9614p-49f, 0x1.6d94d4p-58f, 0x1.45041p-65f};
static const float j1_first_zero_squared[] = {0x1.d5d2b4p3f, 0x1.89822cp-25f};
static const float j1_second_zero_squared[] = {0x1.89bf66p5f, 0x1.ca90c8p-25f};
static NM_BANKED const float j1_rest[] = {0x1.517f3p-15f,  0x1.3848bap-19f, 0x1.bdc3bap-25f,
                                          0x1.5dbf94p-31f, 0x1.6098f4p-38f, 0x1.f0022p-46f,
                                          0x1.1042dp-53f,  0x1.52f34cp-62f, 0x1.dd3152p-70f};

// second_kind.sollya
static NM_BANKED const float y0_log_factor[] = {0x1.45f306p-1f, -0x1.45f298p-3f, 0x1.45ba42p-7f,
                                                -0x1.10215p-12f};
static NM_BANKED const float y0_origin_rest[] = {-0x1.2e4d6ap-4f, 0x1.6bbcb4p-3f, -0x1.0758ecp-6f,
                                                 0x1.181c02p-11f};
static NM_BANKED const float y1_log_factor[] = {0x1.45f306p-2f, -0x1.45f2a4p-5f, 0x1.b26b2p-10f,
                                                -0x1.19d024p-15f};
static NM_BANKED const float y1_origin_rest[] = {-0x1.45f306p-1f, -0x1.918688p-3f, 0x1.bd3ad8p-5f,
                                                 -0x1.8354d6p-9f, 0x1.25e12ep-14f};
static const float y0_first_zero[] = {0x1.c982ecp-1f, -0x1.cafa06p-27f};
static NM_BANKED const float y0_low_rest[] = {
    0x1.72ed62p-1f,  -0x1.9284p-2f,  0x1.5b60dap-4f,  -0x1.098876p-4f, 0x1.b6a7c6p-5f,
    -0x1.29056ap-5f, 0x1.9c9878p-6f, -0x1.0e866ep-6f, 0x1.633a52p-7f,  -0x1.bb25fcp-7f,
    0x1.930c36p-7f,  0x1.079bc8p-8f, -0x1.853904p-8f, -0x1.66f4fcp-7f, 0x1.3bd238p-7f};
static const float y1_first_zero[] = {0x1.193beep1f, -0x1.6401b8p-24f};
static NM_BANKED const float y1_low_rest[] = {
    0x1.15f9ecp-1f,  -0x1.b3aed6p-4f,  -0x1.cbcaap-6f,  -0x1.849632p-7f, 0x1.613daap-7f,
    -0x1.1e3a76p-8f, 0x1.0ed70ep-9f,   -0x1.390cbp-10f, 0x1.5ace96p-11f, -0x1.fd416cp-14f,
    0x1.962eb8p-17f, -0x1.6ca8ecp-13f, 0x1.aeb6eep-14f};
static const float y0_second_zero[] = {0x1.fa9534p1f, 0x1.b30ad4p-24f};
static const float y0_third_zero[] = {0x1.c581dcp2f, 0x1.39c84p-24f};
static NM_BANKED const float y0_middle_rest[] = {
    0x1.22977cp-3f,   -0x1.bfdec4p-14f, -0x1.978cb6p-7f, 0x1.d4f00ep-13f, 0x1.86ae14p-12f,
    -0x1.806c2p-18f,  -0x1.a60836p-18f, 0x1.25abf8p-23f, 0x1.d5ef92p-25f, -0x1.51239cp-30f,
    -0x1.f7c998p-33f, 0x1.09cac2p-33f,  -0x1.bebfacp-36f};
static const float y1_second_zero[] = {0x1.5b7fe4p2f, 0x1.d0f606p-23f};
static NM_BANKED const float y1_middle_rest[] = {
    -0x1.3a3a8ep-2f,  0x1.579158p-4f,  0x1.473a3ep-5f,  -0x1.155d8cp-7f,
    -0x1.94b5fp-10f,  0x1.267838p-12f, 0x1.015406p-15f, -0x1.4c73d8p-18f,
    -0x1.904d18p-22f, 0x1.9f045cp-25f, 0x1.749086p-28f};

// wave.sollya
static NM_BANKED const float modulus0[] = {0x1.988452p-1f, -0x1.9822dap-5f, 0x1.2f630ep-4f};
static NM_BANKED const float phase0[] = {-0x1.ffffdcp-4f, 0x1.09fd04p-4f, -0x1.6e38b4p-3f};
static NM_BANKED const float modulus1[] = {0x1.988456p-1f, 0x1.323abcp-3f, -0x1.20e93ap-3f};
static NM_BANKED const float phase1[] = {0x1.7ffff2p-2f, -0x1.4f7dbap-3f, 0x1.4d3446p-2f};
static NM_BANKED const float sine_tail[] = {-0x1.555554p-3f, 0x1.11100ep-7f, -0x1.9fa228p-13f,
                                            0x1.6010aep-19f};
static const float half_turn[] = {0x1.921fb6p1f, -0x1.777a5cp-24f};

// modified.sollya
static NM_BANKED const float i0_tail[] = {0x1p-2f,         0x1.ffffeep-7f,  0x1.c71de8p-12f,
                                          0x1.c70874p-18f, 0x1.23c4e6p-24f, 0x1.ff0424p-32f,
                                          0x1.6c5894p-39f, 0x1.c337b4p-48f, 0x1.feb95ap-55f};
static NM_BANKED const float i0_scaled[] = {0x1.98845ep14f, 0x1.985a3p11f, 0x1.d856a8p10f,
                                            0x1.1762c8p10f, 0x1.e93f9cp12f};
static NM_BANKED const float i1_tail[] = {0x1.fffffcp-5f,  0x1.5555ecp-9f,  0x1.c70d7ep-15f,
                                          0x1.6ca2fap-21f, 0x1.7f7ad6p-28f, 0x1.3ec326p-35f,
                                          0x1.bfe4d6p-44f, 0x1.2149ep-50f};
static NM_BANKED const float i1_scaled[] = {0x1.988448p14f, -0x1.3257ep13f, -0x1.860e8ep11f,
                                            -0x1.bc3f58p10f, -0x1.2726f6p13f};

// modified_scaled.sollya
static NM_BANKED const float i0e_far[] = {0x1.988454p-2f, 0x1.98831cp-5f, 0x1.cad9fp-6f,
                                          0x1.04a09p-5f,  0x1.025b72p-9f, 0x1.5dff06p-2f};
static NM_BANKED const float i1e_far[] = {0x1.988454p-2f,  -0x1.3264f4p-3f, -0x1.7d1edcp-5f,
                                          -0x1.81efbcp-5f, 0x1.1c0a9p-6f,   -0x1.e5fba8p-2f};

// modified_second_kind.sollya
static NM_BANKED const float k0_log_factor[] = {-0x1p0f, -0x1.000002p-2f, -0x1.fffb0ap-7f,
                                                -0x1.cadd9ep-12f};
static NM_BANKED const float k0_origin_rest[] = {0x1.dadb02p-4f, 0x1.1dadacp-2f, 0x1.9dad26p-6f,
                                                 0x1.be2ba8p-11f};
static NM_BANKED const float k1_log_factor[] = {0x1p-1f, 0x1.fffce4p-5f, 0x1.57d376p-9f};
static NM_BANKED const float k1_origin_rest[] = {0x1p0f, -0x1.3b5b76p-2f, -0x1.5da568p-4f,
                                                 -0x1.33caf2p-8f};
static NM_BANKED const float root_of_half_pi = 0x1.40d932p0f;
static NM_BANKED const float k0e_far_numerator[] = {-0x1.40d83p-3f, -0x1.750068p-2f,
                                                    -0x1.217d66p-3f, -0x1.47f6cp-9f};
static NM_BANKED const float k0e_far_denominator[] = {0x1p0f, 0x1.718cbep1f, 0x1.f24f9ep0f,
                                                      0x1.1824bp-2f};
static NM_BANKED const float k1e_far_numerator[] = {0x1.e14502p-2f, 0x1.112adp0f, 0x1.bdc22ap-2f,
                                                    0x1.1572dcp-6f};
static NM_BANKED const float k1e_far_denominator[] = {0x1p0f, 0x1.4a9362p1f, 0x1.76859p0f,
                                                      0x1.345a1ep-3f};

// debye.sollya
static const float debye_terms[] = {
    0x1.2ada78p2f,   -0x1.669fc4p3f, 0x1.19408p3f,    -0x1.2e9a66p1f, 0x1.cb6p-4f,
    -0x1.069ba8p0f,  0x1.d8b1c8p0f,  -0x1.c84cccp-1f, 0x1.2cp-4f,     0x1.5638e4p-2f,
    -0x1.9aaaaap-2f, 0x1.2p-4f,      -0x1.aaaaaap-3f, 0x1p-3f,        0x1p0f};
static const float root_of_two_over_pi = 0x1.988454p-1f;
