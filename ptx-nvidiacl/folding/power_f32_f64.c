// Powers whose exponent the caller's compiler knows to be 2, 3, 1/2, 1 or -1. Each takes a few
// instructions, errs by at most a hair over half an ULP, and has the special values of pow.
// `usual` is the general method's result, whose code is dropped if it is not used.
#include <nm.h>

// generator/nvptx/entries.py makes these LLVM's own test.
[[gnu::const]] bool is_constant_f32(float x);
[[gnu::const]] bool is_constant_f64(double x);
[[gnu::const]] bool is_constant_i32(int n);

// x^2 in two words, times x. The correction is NaN where the square is infinite, and would lose
// the sign of a zero, so there the rounded product stands. Its own overflow may have either sign.
NM_INLINE Real cube(Real x) {
  Real2 square = two_product(x, x);
  Real corrected = fma(square.hi, x, mul(square.lo, x)), rounded = mul(square.hi, x);
  return copy_sign(is_less(0, absolute(corrected)) ? corrected : rounded, x);
}

// pow gives +0 at -0 and +infinity at -infinity, where the root gives -0 and NaN.
NM_INLINE Real half_power(Real x) {
  Real root = square_root(add(x, 0));
  return is_equal(x, -INFINITY_REAL) ? INFINITY_REAL : root;
}

NM_INLINE Real by_known_exponent(Real x, Real y, Real usual) {
  if (y == 2)
    return mul(x, x);
  if (y == 3)
    return cube(x);
  if (y == (Real)0.5)
    return half_power(x);
  if (y == -1)
    return divide(1, x);
  return y == 1 ? x : usual;
}

NM_PUBLIC Real TYPED(shortcut_pow)(Real x, Real y, Real usual) {
  return TYPED(is_constant)(y) ? by_known_exponent(x, y, usual) : usual;
}

NM_PUBLIC Real TYPED(shortcut_pown)(Real x, int n, Real usual) {
  return is_constant_i32(n) ? by_known_exponent(x, (Real)n, usual) : usual;
}
