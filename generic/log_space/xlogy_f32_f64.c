// Products with a logarithm, in which a factor of zero wins over its infinity, as entropies need.
// Each is one product, so the bounds are twice the logarithm's and a rounding: 3 ULP, and 3.5 for
// xlog1py.
#include <nm.h>

NM_INLINE Real unless_zero(Real x, Real y, Real logarithm) {
  Real product = mul(x, logarithm);
  // Without the fence a caller's fast math may return x, which can be -0.
  Real zero = fence((Real)0);
  return x == 0 && !is_nan(y) ? zero : product;
}

NM_PUBLIC Real TYPED(nm_xlogy)(Real x, Real y) { return unless_zero(x, y, TYPED(nm_log)(y)); }

NM_PUBLIC Real TYPED(nm_xlog1py)(Real x, Real y) { return unless_zero(x, y, TYPED(nm_log1p)(y)); }

// No negative number is a probability, and SciPy gives those the least entropy.
NM_PUBLIC Real TYPED(nm_entr)(Real x) {
  Real entropy = TYPED(nm_xlogy)(negate(x), x);
  return x < 0 ? -INFINITY_REAL : entropy;
}
