// exp2 in float is the form of ex2 that keeps subnormal results.
#include <nm.h>

NM_PUBLIC float nm_exp2_f32(float x) { return PTX(float, "f", "ex2.approx.f32 %0, %1;", "f"(x)); }
