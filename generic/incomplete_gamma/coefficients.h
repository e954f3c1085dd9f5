// Printed by coefficients.sollya, which says what each one approximates.
#pragma once

#include <target.h>

static NM_BANKED const float factorial_slope_f32[] = {
    0x1.2788dp-1f,   -0x1.4fcf4cp-1f, -0x1.580a28p-5f,  0x1.54fca6p-3f, -0x1.585212p-5f,
    -0x1.489a94p-7f, 0x1.00f85p-7f,   -0x1.d077d8p-10f, 0x1.3db1d4p-13f};
static NM_BANKED const double factorial_slope_f64[] = {
    0x1.2788cfc6fb619p-1,   -0x1.4fcf4026afa35p-1,  -0x1.5815e8fa259b2p-5,  0x1.5512320b3b838p-3,
    -0x1.59af103a5f4afp-5,  -0x1.3b4af2c5515cap-7,  0x1.d919c835e2fbap-8,   -0x1.31714733079cfp-10,
    -0x1.c35fddb98569fp-13, 0x1.0c7e8bf8073d5p-13,  -0x1.51286dcbd5ef9p-16, -0x1.5d3815f9a884dp-20,
    0x1.3d4705a0ab1f6p-20,  -0x1.0203771ea33e4p-22, 0x1.93af58568ca26p-26,  -0x1.cc617f47978aep-31};
static const float inverse_e_f32 = 0x1.78b564p-2f;
static const double inverse_e_f64 = 0x1.78b56362cef38p-2;
static const float peak_limit_f32 = 0x1.988454p-2f;
static NM_BANKED const float peak_f32_numerator[] = {-0x1.0d99c6p-25f, -0x1.10548p-5f,
                                                     -0x1.6f53c2p-8f, -0x1.a13ec4p-10f};
static NM_BANKED const float peak_f32_denominator[] = {0x1p0f, 0x1.ad22ecp-3f, 0x1.7a38a6p-4f};
static const double peak_limit_f64 = 0x1.9884533d43651p-2;
static NM_BANKED const double peak_f64_numerator[] = {
    -0x1.8227096485cd2p-55, -0x1.1058377e2c629p-5, -0x1.0f9707c705cdap-3,
    -0x1.3659fe777b30ap-2,  -0x1.8240f165e16c9p-2, -0x1.21087557e2d32p-2,
    -0x1.bf9c519a291e5p-4,  -0x1.243ef3704887cp-6, -0x1.cc6c8300dbb89p-14};
static NM_BANKED const double peak_f64_denominator[] = {0x1p0,
                                                        0x1.01f5130182575p2,
                                                        0x1.2a2135476d1e9p3,
                                                        0x1.7b8e8e6a7153bp3,
                                                        0x1.28702cccb15b9p3,
                                                        0x1.fef8a4434cafap1,
                                                        0x1.c850d15420fbap-1,
                                                        0x1.11a236c1043edp-4};
static const float root_two_f32 = 0x1.6a09e6p0f;
static const double root_two_f64 = 0x1.6a09e667f3bcdp0;
static NM_BANKED const float uniform_terms_f32[] = {
    -0x1.555556p-2f, 0x1.555556p-4f,  -0x1.e573acp-7f, 0x1.2f684cp-10f, 0x1.71de3ap-12f,
    -0x1.76e07p-13f, 0x1.48c58ap-15f, -0x1.25537p-19f, -0x1.f1b23p-20f, 0x1.bd6d22p-21f};
static NM_BANKED const double uniform_terms_f64[] = {
    -0x1.5555555555555p-2,  0x1.5555555555555p-4,   -0x1.e573ac901e574p-7,  0x1.2f684bda12f68p-10,
    0x1.71de3a556c734p-12,  -0x1.76e06fec7273bp-13, 0x1.48c5892f7cd83p-15,  -0x1.255370652afc1p-19,
    -0x1.f1b22f594c6b5p-20, 0x1.bd6d21e4b4109p-21,  -0x1.7b5f9a2d0465cp-23, 0x1.ccf5ceb7f0d9fp-28,
    0x1.6097d55c37c1cp-27,  -0x1.2d2197c7a2faap-28, 0x1.f6e66d24d5c8ap-31,  -0x1.c0d9b6edf2b0bp-36,
    -0x1.0070a87340428p-34, 0x1.ac9475c463659p-36};
