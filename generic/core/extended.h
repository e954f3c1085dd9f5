// Numbers held as an unevaluated sum hi + lo, for the steps that need more than one word.
#pragma once

#include <target.h>

typedef struct {
  float hi, lo;
} Float2;

typedef struct {
  double hi, lo;
} Double2;

// a + b exactly, if a is zero or its exponent is no smaller than b's (Dekker).
NM_INLINE Float2 fast_two_sum(float a, float b) {
  float hi = add(a, b);
  return (Float2){hi, add(sub(a, hi), b)};
}
NM_INLINE Double2 fast_two_sum(double a, double b) {
  double hi = add(a, b);
  return (Double2){hi, add(sub(a, hi), b)};
}

// a + b exactly (Knuth).
NM_INLINE Float2 two_sum(float a, float b) {
  float hi = add(a, b);
  float b_part = sub(hi, a);
  return (Float2){hi, add(sub(a, sub(hi, b_part)), sub(b, b_part))};
}
NM_INLINE Double2 two_sum(double a, double b) {
  double hi = add(a, b);
  double b_part = sub(hi, a);
  return (Double2){hi, add(sub(a, sub(hi, b_part)), sub(b, b_part))};
}

// a * b exactly, barring underflow.
NM_INLINE Float2 two_product(float a, float b) {
  float hi = mul(a, b);
  return (Float2){hi, fma(a, b, -hi)};
}
NM_INLINE Double2 two_product(double a, double b) {
  double hi = mul(a, b);
  return (Double2){hi, fma(a, b, -hi)};
}

// The products are good to about 4 units of the second word, and are not renormalised.
NM_INLINE Float2 mul(Float2 a, float b) {
  Float2 product = two_product(a.hi, b);
  return (Float2){product.hi, fma(a.lo, b, product.lo)};
}
NM_INLINE Double2 mul(Double2 a, double b) {
  Double2 product = two_product(a.hi, b);
  return (Double2){product.hi, fma(a.lo, b, product.lo)};
}
NM_INLINE Float2 mul(Float2 a, Float2 b) {
  Float2 product = mul(a, b.hi);
  return (Float2){product.hi, fma(a.hi, b.lo, product.lo)};
}
NM_INLINE Double2 mul(Double2 a, Double2 b) {
  Double2 product = mul(a, b.hi);
  return (Double2){product.hi, fma(a.hi, b.lo, product.lo)};
}
