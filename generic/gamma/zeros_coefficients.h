// The constants of negative_zeros.h, which negative_zeros.sollya prints.
#pragma once

#include <nm.h>

static const float first_zeros_f32[] = {-0x1.600dap-5f, -0x1.ff0794p-27f, 0x1.fb4108p-3f,
                                        0x1.0dec8p-26f};
static const float pair_factor_f32_numerator[] = {0x1.1adcfcp-5f, -0x1.93af9ap-3f, 0x1.78b61ep-4f,
                                                  0x1.5f349p-5f};
static const float pair_factor_f32_denominator[] = {0x1p0f, 0x1.9e0a0ap-2f, -0x1.d2beaap-2f,
                                                    -0x1.73d3cep-3f, 0x1.0e3866p-8f};
static const float sinc_terms_f32[] = {0x1p0f, -0x1.a51a5cp0f, 0x1.9f9996p-1f, -0x1.86110ap-3f,
                                       0x1.9595bp-6f};
static const float correction_terms_f32[] = {-0x1.555546p-5f, 0x1.3e335ep-9f, -0x1.6c61aap-11f};
static const float growth_terms_f32[] = {0x1p-1f, -0x1.55549ep-3f, 0x1.55570ap-4f, -0x1.9cba6ep-5f,
                                         0x1.10a012p-5f};
alignas(16) static const
    float later_zeros_f32[] = {0x1.260dbcp-3f,   0x1.3cb35ep-28f,  0x1.4affe2p0f, 0x1.08e44ep0f,
                               -0x1.6e3aaep-5f,  -0x1.e80d7ap-34f, 0x1.7e7ce2p0f, 0x1.00d7f4p0f,
                               0x1.4273c2p-5f,   0x1.99580cp-30f,  0x1.8345f8p0f, 0x1.00a752p0f,
                               -0x1.1510b2p-7f,  -0x1.15032cp-34f, 0x1.b4058ap0f, 0x1.0007b6p0f,
                               0x1.0d4afep-7f,   0x1.6db21ap-35f,  0x1.b4cc38p0f, 0x1.000748p0f,
                               -0x1.6d0a6ep-10f, -0x1.7e5412p-39f, 0x1.df2062p0f, 0x1.000036p0f,
                               0x1.6b258ap-10f,  -0x1.06e624p-35f, 0x1.df3c64p0f, 0x1.000034p0f,
                               -0x1.a044a4p-13f, 0x1.bbff3ep-40f,  0x1.01e77ap1f, 0x1.000002p0f,
                               0x1.9fef7p-13f,   -0x1.e1482ep-42f, 0x1.01e936p1f, 0x1.000002p0f,
                               -0x1.a01faap-16f, 0x1.cf0f2ap-42f,  0x1.11ed98p1f, 0x1p0f,
                               0x1.a0145ap-16f,  -0x1.b04f9ap-47f, 0x1.11edc8p1f, 0x1p0f,
                               -0x1.71dedp-19f,  -0x1.7f0038p-44f, 0x1.202a52p1f, 0x1p0f,
                               0x1.71dda4p-19f,  -0x1.3c9494p-47f, 0x1.202a56p1f, 0x1p0f,
                               -0x1.27e508p-22f, -0x1.197ceap-51f, 0x1.2cf9dep1f, 0x1p0f,
                               0x1.27e4eep-22f,  0x1.cc93dap-47f,  0x1.2cf9dep1f, 0x1p0f,
                               -0x1.ae6458p-26f, -0x1.c9924ap-53f, 0x1.389ed4p1f, 0x1p0f,
                               0x1.ae6454p-26f,  0x1.8aecb2p-51f,  0x1.389ed4p1f, 0x1p0f,
                               -0x1.1eed9p-29f,  0x1.ce1f7ap-54f,  0x1.434b14p1f, 0x1p0f};

static const double first_zeros_f64[] = {-0x1.600da7fc1e5p-5, 0x1.55f64f98af8dp-55,
                                         0x1.fb410a1bd900cp-3, 0x1.7995a4b4641ebp-56};
static NM_BANKED const double pair_factor_f64_numerator[] = {
    0x1.1adcfc50b2617p-5,  -0x1.95d81f58e8689p-3, 0x1.8300f0e59d8d3p-4,  0x1.e6ba67db061efp-5,
    -0x1.c442317f549e3p-8, -0x1.9d32e4743ad2ap-8, -0x1.63124b0e86e61p-11};
static NM_BANKED const double pair_factor_f64_denominator[] = {0x1p0,
                                                               0x1.7ec949cd9675ep-2,
                                                               -0x1.23a2bf1146ad5p-1,
                                                               -0x1.d1c7838917cb5p-3,
                                                               0x1.953167758fcap-5,
                                                               0x1.be546742e41e3p-6,
                                                               0x1.671f34b612c97p-9};
static const double sinc_terms_f64[] = {0x1p0,
                                        -0x1.a51a6625307d3p0,
                                        0x1.9f9cb402bc42ep-1,
                                        -0x1.86a8e4720a5f7p-3,
                                        0x1.ac6805ccb2293p-6,
                                        -0x1.338169a40f1e2p-9,
                                        0x1.3746a57b8edb1p-13,
                                        -0x1.d3e7eed3caccfp-18,
                                        0x1.07590c7e24041p-22};
static const double correction_terms_f64[] = {
    -0x1.5555555555529p-5,  0x1.3e93e93e213dep-9,  -0x1.93192fef2bb59p-11, 0x1.35a29b41f3b09p-11,
    -0x1.b8431476fab4bp-11, 0x1.f249b078c187fp-10, -0x1.872d38ccda6fcp-8,  0x1.595bd113ecb66p-6,
    -0x1.fc42514e67627p-5,  0x1.94a2269ce9c32p-4};
static NM_BANKED const double growth_terms_f64[] = {
    0x1.fffffffffffffp-2, -0x1.5555555555566p-3, 0x1.555555555756cp-4, -0x1.99999999821d3p-5,
    0x1.11111106fca8fp-5, -0x1.861861d71740fp-6, 0x1.24925fb5c9f7fp-6, -0x1.c71bff7168e28p-7,
    0x1.6bfdab9d6dfddp-7, -0x1.2a03d3f572cc5p-7, 0x1.fe085601255c9p-8, -0x1.a21c2dc773956p-8};
alignas(16) static const double later_zeros_f64[] = {
    0x1.260dbc9e59af8p-3,   -0x1.1d065994b0991p-58,  0x1.4affe1f208dbcp0, 0x1.08e44ed308a9p0,
    -0x1.6e3aae0f406bdp-5,  -0x1.e5753daddb926p-61,  0x1.7e7ce2ee2d59cp0, 0x1.00d7f369f8218p0,
    0x1.4273c2ccac062p-5,   -0x1.e307a790f3f77p-59,  0x1.8345f8d612149p0, 0x1.00a752947b363p0,
    -0x1.1510b222a0657p-7,  -0x1.e5eab7f12cef6p-61,  0x1.b4058adeb7a87p0, 0x1.0007b52fed2aep0,
    0x1.0d4afe16db219p-7,   0x1.498adcb2a729cp-61,   0x1.b4cc38fbb75dp0,  0x1.00074806f24ffp0,
    -0x1.6d0a6e0bf2a09p-10, 0x1.4ed62cbd31eep-64,    0x1.df2062cc7d3a9p0, 0x1.00003583bc182p0,
    0x1.6b25897c8ced8p-10,  0x1.f0b65b458e173p-66,   0x1.df3c64a5d3b77p0, 0x1.000034f5ef084p0,
    -0x1.a044a3c880185p-13, -0x1.d949a3dc02de1p-68,  0x1.01e77995b1951p1, 0x1.000001165a32bp0,
    0x1.9fef6ff0f5be9p-13,  -0x1.be919233c3eaap-67,  0x1.01e9356d33e21p1, 0x1.00000115e84bdp0,
    -0x1.a01fa98c3c356p-16, -0x1.7d4add4f3562dp-72,  0x1.11ed97a967744p1, 0x1.0000000458a3p0,
    0x1.a01459fc9f60dp-16,  -0x1.30c4f8c4dea26p-70,  0x1.11edc89d67a99p1, 0x1.0000000458668p0,
    -0x1.71ded0bf801bdp-19, 0x1.3a55d249679f9p-74,   0x1.202a51f571bd2p1, 0x1.000000000dbc2p0,
    0x1.71dda3ec36b6cp-19,  0x1.0ffb70d477adfp-74,   0x1.202a56d350d27p1, 0x1.000000000dbc1p0,
    -0x1.27e50808cbe75p-22, -0x1.1885afab83963p-76,  0x1.2cf9dd12b5a04p1, 0x1.0000000000233p0,
    0x1.27e4eee649ed1p-22,  0x1.d95e15441e031p-76,   0x1.2cf9dd836e619p1, 0x1.0000000000233p0,
    -0x1.ae64583932495p-26, 0x1.a55b7a31a0b4ap-81,   0x1.389ed3dc84ba8p1, 0x1.0000000000005p0,
    0x1.ae6454c576597p-26,  -0x1.90015bf1b415cp-80,  0x1.389ed3e5dff4p1,  0x1.0000000000005p0,
    -0x1.1eed8f18f0438p-29, 0x1.acc3d3c978bd8p-84,   0x1.434b1382941a5p1, 0x1p0,
    0x1.1eed8ee62acf8p-29,  0x1.e04a1e70f241cp-85,   0x1.434b13834bbcap1, 0x1p0,
    -0x1.6124613d00d0bp-33, -0x1.001c54155b96cp-87,  0x1.4d24ef8448d72p1, 0x1p0,
    0x1.612461380cd08p-33,  -0x1.17237e0e47fbdp-87,  0x1.4d24ef8455eb7p1, 0x1p0,
    -0x1.93974a8c3cf6cp-37, 0x1.f04e88bb6e247p-91,   0x1.564a80c0f68aep1, 0x1p0,
    0x1.93974a8bd29cfp-37,  -0x1.09d47384560edp-91,  0x1.564a80c0f7698p1, 0x1p0,
    -0x1.ae7f3e733f622p-41, 0x1.81b8fc4e9b9acp-95,   0x1.5ed3d88d29c6fp1, 0x1p0,
    0x1.ae7f3e7337a1dp-41,  -0x1.ef83d0b08e728p-95,  0x1.5ed3d88d29d4dp1, 0x1p0,
    -0x1.ae7f3e733bc16p-45, 0x1.2e72e4d113627p-100,  0x1.66d4835172a4fp1, 0x1p0,
    0x1.ae7f3e733b428p-45,  0x1.25fc9dc8f8bbep-99,   0x1.66d4835172a5cp1, 0x1p0,
    -0x1.952c77030ad84p-49, 0x1.c46a08a2e008bp-104,  0x1.6e5c993516549p1, 0x1p0,
    0x1.952c77030ad11p-49,  0x1.db2968e993b05p-106,  0x1.6e5c99351654ap1, 0x1p0,
    -0x1.6827863b97d9ap-53, -0x1.7ba6a46cf3c1cp-107, 0x1.757982e7c3941p1, 0x1p0,
    0x1.6827863b97d95p-53,  -0x1.9e268029a25b6p-107, 0x1.757982e7c3941p1, 0x1p0,
    -0x1.2f49b46814157p-57, -0x1.1893668e3dbdp-111,  0x1.7c368a8c97f5ap1, 0x1p0,
    0x1.2f49b46814157p-57,  0x1.b7b1f1f001c73p-116,  0x1.7c368a8c97f5ap1, 0x1p0,
    -0x1.e542ba4020225p-62, -0x1.4c0c6f9543d5dp-119, 0x1.829d485d01dd2p1, 0x1p0};
