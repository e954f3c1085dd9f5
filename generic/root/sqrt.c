// The square root is the target's correctly rounded one.
#include <nm.h>

NM_PUBLIC float nm_sqrt_f32(float x) { return square_root(x); }
NM_PUBLIC double nm_sqrt_f64(double x) { return square_root(x); }
