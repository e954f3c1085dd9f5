// sinpi, cospi and sincospi in double, without a branch: half_turns.h has the method. In one file
// they share one copy of the banked constants. Bounds, for every finite argument: 1.3 ULP for the
// sine and 1.6 for the cosine.
#include <nm.h>
#include <trig/half_turns.h>

NM_PUBLIC double nm_sinpi_f64(double x) { return sinpi_of(x); }

NM_PUBLIC double nm_cospi_f64(double x) { return cospi_of(x); }

NM_PUBLIC double nm_sincospi_f64(double x, double *cosine) {
  *cosine = nm_cospi_f64(x);
  return nm_sinpi_f64(x);
}
