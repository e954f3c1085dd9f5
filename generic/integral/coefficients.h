// The family's constants, as the Sollya scripts beside this file print them.
#pragma once

#include <target.h>

// E1's P and R. Ei's zero in two words and its reciprocal, and Ei's P and R.
static const float exp1_terms_f32[] = {-0x1.2788dp-1f,  0x1.000002p0f,   -0x1.00001p-2f,
                                       0x1.c7145ep-5f,  -0x1.548d9ap-7f, 0x1.a6409cp-10f,
                                       -0x1.64fb4cp-13f};
static NM_BANKED const double exp1_terms_f64[] = {-0x1.2788cfc6fb619p-1,  0x1p0,
                                                  -0x1.ffffffffffe29p-3,  0x1.c71c71c70ec64p-5,
                                                  -0x1.555555528c30dp-7,  0x1.b4e81aa9bc8fbp-10,
                                                  -0x1.e57394ae95cf2p-13, 0x1.db89287945b86p-16,
                                                  -0x1.9ff4bc5e77f9bp-19, 0x1.472f36f2a28d4p-22,
                                                  -0x1.c3246310942f2p-26, 0x1.b7f718f3bf1f2p-30};
static const float exp1_offset_f32_numerator[] = {0x1.1fbe6ep-2f, 0x1.de323ap1f, 0x1.c631f2p2f,
                                                  0x1.a2b59ep1f, 0x1.791192p-2f};
static const float exp1_offset_f32_denominator[] = {0x1p0f, 0x1.c9c7f8p2f, 0x1.345674p3f,
                                                    0x1.d1d444p1f, 0x1.7911d6p-2f};
static NM_BANKED const double exp1_offset_f64_numerator[] = {
    0x1.ad1b4df2aecccp-3, 0x1.78b15038d52afp3,  0x1.01bcb218a8785p7, 0x1.ed7dd2eb10282p8,
    0x1.a0bc48e2f01e9p9,  0x1.5d95af4ef9a78p9,  0x1.3685323789a9cp8, 0x1.2bbc8ec950e0ap6,
    0x1.363e9c5a4fe62p3,  0x1.3eb67d4b127e2p-1, 0x1.f78b3ed3b2f64p-7};
static NM_BANKED const double exp1_offset_f64_denominator[] = {0x1p0,
                                                               0x1.13699feffff53p5,
                                                               0x1.16c4f3c21e9bap8,
                                                               0x1.adb4343de872ap9,
                                                               0x1.344ddfdca294p10,
                                                               0x1.c94557c91ef31p9,
                                                               0x1.725e2e4f2564bp8,
                                                               0x1.4e076b2e2c72bp6,
                                                               0x1.492e3e8fa65e6p3,
                                                               0x1.4694aa466056dp-1,
                                                               0x1.f78b3ed3b30b5p-7};
static const float expi_zero_f32[] = {0x1.7d7296p-2f, -0x1.a9694p-27f};
static const double expi_zero_f64[] = {0x1.7d72952b4b5fcp-2, 0x1.e4c986021c6f2p-57};
static const float expi_inverse_zero_f32 = 0x1.579e0ap1f;
static const double expi_inverse_zero_f64 = 0x1.579e09014632dp1;
static const float expi_terms_f32[] = {
    0x1.19f5ep0f,     0x1.16c46ap-2f,   0x1.e8c258p-5f,  0x1.6c6094p-7f,   0x1.b81756p-10f,
    0x1.4ed74ep-12f,  -0x1.4d3afep-16f, 0x1.a02eb8p-16f, -0x1.a17c34p-18f, 0x1.79560ep-20f,
    -0x1.a6703ap-23f, 0x1.492ce2p-26f,  -0x1.28e5bp-30f, 0x1.0f207ep-35f};
static NM_BANKED const double expi_terms_f64[] = {
    0x1.19f5e1b267e52p0,   0x1.16c3c088da966p-2,   0x1.e8e54953060cdp-5,  0x1.6ac79f8d2cb9p-7,
    0x1.cc95ebd574dfcp-10, 0x1.fc88055e07c91p-13,  0x1.efa85721fc069p-16, 0x1.afefbd2f65191p-19,
    0x1.542b7a4f55d4ap-22, 0x1.e81b53ba1ff5bp-26,  0x1.43b3f619c8ff9p-29, 0x1.7d6bc1951118ep-33,
    0x1.01114c0d9c2cep-36, 0x1.24fecb9001a8bp-42,  0x1.ab80275153d1dp-43, -0x1.a1795d48a83p-46,
    0x1.2a279e2e4dc7cp-48, -0x1.0b03eef5ec423p-51, 0x1.93418710d9881p-55, -0x1.b29d8f545f7p-59,
    0x1.5693c004e5c0ap-63, -0x1.50a06e78d6f58p-68, 0x1.5c93b120ee68ep-74};
static const float expi_offset_f32_numerator[] = {-0x1.3b1ee2p0f,   -0x1.7fe012p-2f,
                                                  -0x1.71f296p-4f,  -0x1.75d7d8p-7f,
                                                  -0x1.85b51cp-10f, -0x1.a9cb7cp-14f};
static const float expi_offset_f32_denominator[] = {
    0x1p0f, 0x1.5a69a8p-2f, 0x1.52cc9cp-4f, 0x1.5a45ap-7f, 0x1.6aeffap-10f, 0x1.a9cf6ep-14f};
static NM_BANKED const double expi_offset_f64_numerator[] = {
    -0x1.3b1ee15660d7dp0,   -0x1.3086eceef95c6p-1,  -0x1.4aac7cb9b21e7p-3,  -0x1.fc3a651948941p-6,
    -0x1.24002d3bd86ddp-8,  -0x1.10c87ced568f4p-11, -0x1.a5e7395ac9df5p-15, -0x1.1648fc5e61e74p-18,
    -0x1.3bfaf8fc68c11p-22, -0x1.3b99091ace743p-26, -0x1.0d54ed8c4a5bdp-30, -0x1.b8e765d12ea4p-35,
    -0x1.e0f0ac3538bf7p-40, -0x1.c3476de64e7c1p-44, -0x1.61b9c24a761b5p-51, -0x1.20ce195ef7d52p-53};
static NM_BANKED const double expi_offset_f64_denominator[] = {0x1p0,
                                                               0x1.08abe44f4852ep-1,
                                                               0x1.2c226f0f77638p-3,
                                                               0x1.cf0d0b1516501p-6,
                                                               0x1.0f190c7d94b32p-8,
                                                               0x1.fe05eaf61545ep-12,
                                                               0x1.8d72336cb1cecp-15,
                                                               0x1.0814dc2c07099p-18,
                                                               0x1.2cb643c482873p-22,
                                                               0x1.2f3daeea07ca6p-26,
                                                               0x1.013fbe167401dp-30,
                                                               0x1.af40471eea949p-35,
                                                               0x1.c45c7f509b215p-40,
                                                               0x1.c3e664aae6328p-44,
                                                               0x1.19863bf33ea57p-51,
                                                               0x1.20ce195ef7877p-53};

// Dawson's R.
static const float dawsn_offset_f32_numerator[] = {
    0x1p0f,           -0x1.403696p0f,   0x1.c4fa9ap-4f,   -0x1.3ea50cp-6f, -0x1.daceaap-12f,
    -0x1.ccc198p-14f, -0x1.520096p-17f, -0x1.3662cap-22f, -0x1.3b6c4ep-24f};
static const float dawsn_offset_f32_denominator[] = {
    0x1p0f,          0x1.51eb96p-4f,  0x1.5ec0dap-5f,  0x1.8b25b4p-8f, 0x1.c126cep-11f,
    0x1.68e95cp-14f, 0x1.4a686cp-17f, 0x1.cca96ap-23f, 0x1.3b6f02p-24f};
static NM_BANKED const double dawsn_offset_f64_numerator[] = {0x1p0,
                                                              -0x1.452048446cc2fp0,
                                                              0x1.18e5e13429a8dp-3,
                                                              -0x1.9517cb87b9571p-6,
                                                              0x1.3435eb036f8p-13,
                                                              -0x1.438dcddf242adp-13,
                                                              -0x1.1721990f4000fp-17,
                                                              -0x1.c725d7492fa6ap-21,
                                                              -0x1.e998c1ae6428fp-25,
                                                              -0x1.f5da9d0eaa166p-29,
                                                              -0x1.c04be783ebbc1p-33,
                                                              -0x1.6834e012fe5b4p-37,
                                                              -0x1.faca23cb1456ap-42,
                                                              -0x1.572318ee2dd8bp-46,
                                                              -0x1.3d4ec9fd06279p-51,
                                                              -0x1.f87a2de4aadcdp-56,
                                                              -0x1.51e7dbbc92579p-63,
                                                              -0x1.dac7d6ba9e439p-66};
static NM_BANKED const double dawsn_offset_f64_denominator[] = {0x1p0,
                                                                0x1.0350d10e892ecp-4,
                                                                0x1.66beac9c6299fp-5,
                                                                0x1.6706bd253619p-8,
                                                                0x1.be89b3befa8d4p-11,
                                                                0x1.85e4c89e061fep-14,
                                                                0x1.2e85a0f8cc899p-17,
                                                                0x1.8f3069e30c2c2p-21,
                                                                0x1.cd689bbfd55f9p-25,
                                                                0x1.d5e0feb39b361p-29,
                                                                0x1.a847c11640fd9p-33,
                                                                0x1.573489418256ep-37,
                                                                0x1.e43fc979fbfa7p-42,
                                                                0x1.4c74e7124974ap-46,
                                                                0x1.2d57d3860f9ep-51,
                                                                0x1.f524532471aafp-56,
                                                                0x1.168ee0e7b21d3p-63,
                                                                0x1.dac7d6ba9cdeep-66};

// P and Q of the elliptic integrals.
static const float ellipk_terms_f32[] = {0x1.62e43p0f,   0x1.8b98e4p-4f, 0x1.03debap-5f,
                                         0x1.91340ep-6f, 0x1.a2f702p-6f, 0x1.925504p-8f};
static const float ellipk_log_terms_f32[] = {0x1p-1f,        0x1.fffedp-4f,  0x1.1f21e2p-4f,
                                             0x1.6c4ca6p-5f, 0x1.257caep-6f, 0x1.ba396ep-10f};
static NM_BANKED const double ellipk_terms_f64[] = {
    0x1.62e42fefa39efp0,  0x1.8b90bfbeadf2dp-4, 0x1.fa05b2793491ap-6, 0x1.e97e8fe7e977dp-7,
    0x1.203a32818cefbp-7, 0x1.996b0a508e6e3p-8, 0x1.cf5cc6a25388ap-8, 0x1.466e8d3725102p-7,
    0x1.fce4280e2d568p-8, 0x1.186a1649865acp-9, 0x1.065d6d0ef6707p-13};
static NM_BANKED const double ellipk_log_terms_f64[] = {0x1p-1,
                                                        0x1.fffffffffca17p-4,
                                                        0x1.1fffffe1ee3eap-4,
                                                        0x1.8fffbf74dfb31p-5,
                                                        0x1.322ee1a3d01cep-5,
                                                        0x1.ed1309cb0141p-6,
                                                        0x1.853dc5694c055p-6,
                                                        0x1.f05820b811c16p-7,
                                                        0x1.73853afa44654p-8,
                                                        0x1.bc868af1cb98dp-11,
                                                        0x1.bcadf8ce36a14p-16};
static const float ellipe_terms_f32[] = {0x1p0f,         0x1.c5c9d8p-2f, 0x1.d76dd2p-5f,
                                         0x1.02f744p-5f, 0x1.f70a32p-6f, 0x1.fdedcap-8f};
static const float ellipe_log_terms_f32[] = {0.0f,           0x1.ffff96p-3f, 0x1.7f42e8p-4f,
                                             0x1.bd306ep-5f, 0x1.68c76p-6f,  0x1.1c35bep-9f};
static NM_BANKED const double ellipe_terms_f64[] = {0x1p0,
                                                    0x1.c5c85fdf4b767p-2,
                                                    0x1.d159209bc6718p-5,
                                                    0x1.65b13ba1d5a21p-6,
                                                    0x1.7b1a24eb79a72p-7,
                                                    0x1.f1709ca0d6677p-8,
                                                    0x1.ff2f3e24a9f1bp-8,
                                                    0x1.6065999f56115p-7,
                                                    0x1.1bc5b08ec39a3p-7,
                                                    0x1.45f2a8fc3930ep-9,
                                                    0x1.3d697274c7a1dp-13};
static NM_BANKED const double ellipe_log_terms_f64[] = {0.0,
                                                        0x1.ffffffffff1e4p-3,
                                                        0x1.7fffffece7e24p-4,
                                                        0x1.dfffd0e34afc9p-5,
                                                        0x1.5df216b56db95p-5,
                                                        0x1.124665d15f0c9p-5,
                                                        0x1.ac961cf51b1bp-6,
                                                        0x1.13e91b95ecd15p-6,
                                                        0x1.a7b639ddc9717p-8,
                                                        0x1.05d8cbe20c2a5p-10,
                                                        0x1.0ee512b7beb86p-15};
