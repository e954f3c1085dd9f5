// The constants of erfc, normcdf and erfcx. The Sollya script named above each group prints it.
#pragma once

#include <nm.h>

// tail.sollya
static const float erfc_slope_f32 = 0x1.c5bf8ap32f;
static const float erfc_f32_numerator[] = {-0x1.49c408p31f, -0x1.1dbc9cp31f, -0x1.c670fep29f,
                                           -0x1.3ae534p27f};
static const float erfc_f32_denominator[] = {0x1p0f, 0x1.4a6ac4p0f, 0x1.92ea54p-1f, 0x1.05f226p-2f,
                                             0x1.3aef86p-5f};
static const double erfc_slope_f64 = 0x1.c5bf891b4ef6bp64;
static NM_BANKED const double erfc_f64_numerator[] = {
    -0x1.49c4282e4a8a7p63, -0x1.27d287ea15d8fp64, -0x1.07076ff067eep64,
    -0x1.27762a0b109e3p63, -0x1.c603bc19333d3p61, -0x1.e6f2849faa112p59,
    -0x1.6490ed6def6a5p57, -0x1.484180cfba0d8p54, -0x1.278dce29ff25bp50};
static NM_BANKED const double erfc_f64_denominator[] = {0x1p0,
                                                        0x1.1bf389882c99ep1,
                                                        0x1.372d85a773bf8p1,
                                                        0x1.b13cac53ac352p0,
                                                        0x1.a24ed4f60bf1fp-1,
                                                        0x1.2163a569f2d14p-2,
                                                        0x1.1ef267f3add7fp-4,
                                                        0x1.8abe46bc0d3ecp-7,
                                                        0x1.58a05949d4b52p-10,
                                                        0x1.278dce29a4da9p-14};
static const float normal_slope_f32 = 0x1.40d932p33f;
static const float normal_f32_numerator[] = {-0x1.d25bfp31f, -0x1.1dfbc8p31f, -0x1.41d28ep29f,
                                             -0x1.3bae8ap26f};
static const float normal_f32_denominator[] = {0x1p0f, 0x1.d38d1p-1f, 0x1.93583ep-2f,
                                               0x1.730e8ap-4f, 0x1.3bb8cep-7f};
static const double normal_slope_f64 = 0x1.40d931ff62706p65;
static NM_BANKED const double normal_f64_numerator[] = {
    -0x1.d25c21830306bp63, -0x1.27deebb73be33p64, -0x1.7417a10dd0a5bp63,
    -0x1.27978296cddcep62, -0x1.41393695e8b69p60, -0x1.e74db280ea31fp57,
    -0x1.f8b66e8561dep54,  -0x1.489ca2c8089afp51, -0x1.a28677d3dda4ep46};
static NM_BANKED const double normal_f64_denominator[] = {0x1p0,
                                                          0x1.919ef5cfd726dp0,
                                                          0x1.37417d292a526p0,
                                                          0x1.32752071f4d81p-1,
                                                          0x1.a2833938d855dp-3,
                                                          0x1.9982e30e54035p-5,
                                                          0x1.1f2a28b964c0ap-7,
                                                          0x1.1761963a5b35bp-10,
                                                          0x1.5900fc26eaa74p-14,
                                                          0x1.a28677d35fec2p-19};

// erfcx.sollya
static const float erfcx_slope_f32 = 0x1.c5bf8ap-4f;
static const float erfcx_f32_numerator[] = {-0x1.49c3dp-5f, -0x1.2f4bbap-5f, -0x1.f7912ap-7f,
                                            -0x1.73fcdep-9f};
static const float erfcx_f32_denominator[] = {0x1p0f, 0x1.5809e2p0f, 0x1.b1a222p-1f, 0x1.24f0cap-2f,
                                              0x1.73fe9ap-5f};
static const double erfcx_slope_f64 = 0x1.c5bf891b4ef6bp-4;
static NM_BANKED const double erfcx_f64_numerator[] = {
    -0x1.49c4282e4a7eap-5,  -0x1.4a2561f826f94p-4, -0x1.473faf14f165cp-4,  -0x1.9dfb8766237e1p-5,
    -0x1.6d24fe8ec7777p-6,  -0x1.d017609501102p-8, -0x1.a90b93f0670a5p-10, -0x1.0f827eb69089dp-12,
    -0x1.bab0897ec0c2ap-16, -0x1.64b7b43db944ep-20};
static NM_BANKED const double erfcx_f64_denominator[] = {0x1p0,
                                                         0x1.3698d60871507p1,
                                                         0x1.74560c433f395p1,
                                                         0x1.1dc35bf632a06p1,
                                                         0x1.347c44f5aa77ep0,
                                                         0x1.e7a079cf8c368p-2,
                                                         0x1.1d96df7090905p-3,
                                                         0x1.ea90ffdac5913p-6,
                                                         0x1.291fd5db665a9p-8,
                                                         0x1.ce72a92f281cep-12,
                                                         0x1.64b7b43db94f7p-16};
static const double inverse_root_pi_f64 = 0x1.20dd750429b6dp-1;
static NM_BANKED const double erfcx_series_f64[] = {0x1.19926c22ef28ap-57, -0x1.20dd750429b3bp-2,
                                                    0x1.b14c2f85ab75bp-2,  -0x1.0ecf9b3e13447p0,
                                                    0x1.d9e1dp1,           -0x1.06556p4};
