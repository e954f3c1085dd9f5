// The family's constants, as the Sollya scripts beside this file print them.
#pragma once

#include <target.h>

// The guess, for -5/16 <= x < 2^1024; 1/e in two words; and P, for the rest.
static const float lambertw_guess_numerator[] = {0x1.6d6932p-1f, -0x1.bea79cp0f, 0x1.7d41f8p-1f,
                                                 -0x1.0b771cp-3f, -0x1.7d877ap-5f};
static const float lambertw_guess_denominator[] = {0x1p0f,         -0x1.c7473ap1f, 0x1.0d239ap2f,
                                                   -0x1.75a894p1f, 0x1.dd608ap-1f, -0x1.7cd2c4p-4f,
                                                   -0x1.07d17ep-5f};
static const float inverse_e_f32[] = {0x1.78b564p-2f, -0x1.3a621ap-27f};
static const double inverse_e_f64[] = {0x1.78b56362cef38p-2, -0x1.ca8a4270fadf5p-57};
static const float branch_terms_f32[] = {0x1.2a7332p1f,  -0x1.cfd93ep0f, 0x1.edd206p0f,
                                         -0x1.2081b4p1f, 0x1.2fcb42p1f,  -0x1.7ea056p0f};
static NM_BANKED const double branch_terms_f64[] = {
    0x1.2a734f5b6ff9fp1, -0x1.cfeb8b97017f3p0, 0x1.efc70e8222671p0, -0x1.2d412a09ef6a3p1,
    0x1.888ec4d6fb27bp1, -0x1.0b37dc245e962p2, 0x1.76daa6696568bp2, -0x1.0c731ec6cc113p3,
    0x1.846e5252f164dp3, -0x1.153ca68dd9baep4, 0x1.718e14ccc6d54p4, -0x1.9f4ff44df0f29p4,
    0x1.4cc9fd74970dfp4, -0x1.108caca98f27dp3};
