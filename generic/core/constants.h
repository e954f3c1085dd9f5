// Mathematical constants, rounded to nearest; constants.sollya prints them.
#pragma once

#define LOG2_E_F32 0x1.715476p0f
#define LOG2_10_F32 0x1.a934fp1f
#define LN_2_F32 0x1.62e43p-1f
#define LOG10_2_F32 0x1.344136p-2f
#define INVERSE_TWO_PI_F32 0x1.45f306p-3f
