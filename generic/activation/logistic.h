// The exponentials under the double activations, mish and the derivatives. Each is a value and a
// power of two, which the caller applies last, so that a tail keeps its accuracy into the
// subnormals.
#pragma once

#include <exp/core.h>
#include <nm.h>

// The exponential as one number, to add to 1. There every e under 2^-60 is as good as another, and
// this one is normal.
NM_INLINE Real beside_one(Scaled e) {
  return scale_normal(e.value, e.exponent < -60 ? -60 : e.exponent);
}

// At these limits even x e^x rounds to zero, being 2^-166 in float and 2^-1144 in double, and the
// exponent still suits scale_gradually. NaN passes.
NM_INLINE Real bounded(Real x) {
  return BY_PRECISION(at_least(x, -120.0f), x < -800.0 ? -800.0 : x);
}

NM_INLINE Scaled decay_of(Real x) { return exp_scaled(bounded(negate(absolute(x)))); }

// gelu_tanh x = x sigmoid(z), where z = x (c0 + c1 x^2) is twice the argument of its tanh. These
// are c0 and c1, each in two words.
static const float logit_terms_f32[] = {0x1.988454p0f, -0x1.857936p-25f, 0x1.2444f2p-4f,
                                        0x1.49b16ap-29f};
static const double logit_terms_f64[] = {0x1.9884533d43651p0, -0x1.cbc0d30ebfd15p-54,
                                         0x1.2444f2a4d8b4bp-4, -0x1.6c843a29d1c7p-61};

// e^-z. An absolute error in z is a relative one in the result, and |z| reaches 100 in float and
// 750 in double before that is zero, so z has two words. Both terms are positive, and cannot
// cancel.
NM_INLINE Scaled exp_of_minus_logit(Real x) {
  const Real *c = TYPED(logit_terms);
  Real2 cubic = mul(two_product(x, x), (Real2){c[2], c[3]}), slope = two_sum(cubic.hi, c[0]);
  slope.lo = add(slope.lo, add(cubic.lo, c[1]));
  return exp_scaled(mul(slope, negate(x)));
}

// Here z is 142 in float and 1025 in double: past the limits of `bounded`, and with an exponent
// that still suits scale_gradually.
#define GELU_TANH_LIMIT BY_PRECISION(12.0f, 24.0)

// Past this, mish x rounds to x and its derivative to 1. They differ by about 4 x e^-2x.
#define MISH_LIMIT BY_PRECISION(12.0f, 24.0)
