// The two ends of a float function's twin.
#include <folding/not_folded.h>
#include <nm.h>

// LLVM folds float arithmetic in the caller's flush-to-zero mode, which the instructions ignore.
// From 2^-40 up no step that counts is subnormal.
NM_PUBLIC float unless_tiny(float x) {
  return magnitude_bits(x) - 1 < bits_of(0x1p-40f) ? not_folded(x) : x;
}

// The correctly rounded float, from a double function's result. That errs by far less than 2^-44,
// so the rounding is sure if both ends of such an interval round alike.
NM_PUBLIC float sure_float(double estimate) {
  float inner = to_f32(mul(estimate, 1 - 0x1p-44)), outer = to_f32(mul(estimate, 1 + 0x1p-44));
  return bits_of(inner) == bits_of(outer) ? inner : not_folded(inner);
}
