// Degrees and radians: one product with the rounded ratio.
#include <nm.h>

static const float degrees_per_radian_f32 = 0x1.ca5dc2p5f;
static const double degrees_per_radian_f64 = 0x1.ca5dc1a63c1f8p5;
static const float radians_per_degree_f32 = 0x1.1df46ap-6f;
static const double radians_per_degree_f64 = 0x1.1df46a2529d39p-6;

NM_PUBLIC float nm_degrees_f32(float x) { return mul(x, degrees_per_radian_f32); }
NM_PUBLIC double nm_degrees_f64(double x) { return mul(x, degrees_per_radian_f64); }
NM_PUBLIC float nm_radians_f32(float x) { return mul(x, radians_per_degree_f32); }
NM_PUBLIC double nm_radians_f64(double x) { return mul(x, radians_per_degree_f64); }
