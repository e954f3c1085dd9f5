// The length of a vector, and its reciprocal. The vector is scaled by a power of two near its
// largest component, so that no square overflows, and one that underflows is too small to count.
// In float that costs no more than a branch would. In double the squares are first summed as they
// are, and the vector is scaled only if the sum is extreme.
//
// Bounds in ULP, for all arguments:   hypot   rhypot   norm3d   rnorm3d   norm4d   rnorm4d
//                            float     1.05    1.6      2        2.1       2        2.1
//                            double    1.6     1.2      2.1      1.4       2.1      1.5
#pragma once

#include <core/leading_word.h>
#include <root/newton.h>

// The components after the first `count` are zero.
typedef Real Vector __attribute__((ext_vector_type(4)));

NM_INLINE Real square_plus(Real x, Real least) { return least == 0 ? mul(x, x) : fma(x, x, least); }

// Each square is rounded, with `least` added, so that swapping x and y changes nothing.
NM_INLINE Real sum_of_squares(Vector v, int count, Real least) {
  Real sum = add(square_plus(v.x, least), square_plus(v.y, least));
  if (count == 2)
    return sum;
  Real third = square_plus(v.z, least);
  return add(sum, count == 3 ? third : add(third, square_plus(v.w, least)));
}

// CUDA's bound in double leaves no room for the sum's roundings. So the sum gives only the guess y,
// and the residual 1 - y^2 (v0^2 + v1^2 + ...) is taken from the squares, each in two words.
NM_INLINE double rsqrt_of_exact_squares(Vector v, int count, double sum) {
  double guess = short_rsqrt(sum), weight = negate(mul(guess, guess));
  double residual = 1.0, tails = 0.0;
#pragma clang loop unroll(full)
  for (int i = 0; i < count; i++) {
    Real2 square = two_product(v[i], v[i]);
    residual = fma((double)square.hi, weight, residual);
    tails = i == 0 ? (double)square.lo : add(tails, (double)square.lo);
  }
  return correct_rsqrt(guess, fma(tails, weight, residual));
}

NM_INLINE Real moderate_rnorm([[maybe_unused]] Vector v, [[maybe_unused]] int count, Real sum) {
  return BY_PRECISION(moderate_rsqrt(sum), rsqrt_of_exact_squares(v, count, sum));
}

// A NaN loses here, so that infinity wins over it.
NM_INLINE Real largest_size(Vector v, int count) {
  Real largest = maximum(absolute(v.x), absolute(v.y));
  if (count > 2)
    largest = maximum(largest, absolute(v.z));
  return count > 3 ? maximum(largest, absolute(v.w)) : largest;
}

NM_INLINE Real scaled_norm(Vector v, int count, bool inverted) {
  Real largest = largest_size(v, count);
  // The exponent field with 01 for its last two bits: both `unit` and its reciprocal are normal.
  const uint32_t upper_bits = leading_word(INFINITY_REAL) - 3 * EXPONENT_UNIT;
  uint32_t unit = merge_bits(upper_bits, leading_word(largest), EXPONENT_UNIT);
  Real scale = from_leading_word(2 * leading_word((Real)1) - unit);

  // This is far too small to count beside any scaled number but zero. It keeps the zero vector's
  // root regular, and scaling back then underflows to zero or overflows to infinity.
  const Real least = BY_PRECISION(0x1p-90f, 0x1p-400);
  Vector scaled = {mul(v.x, scale), mul(v.y, scale), mul(v.z, scale), mul(v.w, scale)};
  Real sum = sum_of_squares(scaled, count, least);
  if (REAL_BITS == 32 && count == 2 && !inverted) {
    // Float hypot rounds only the smaller square. The bits give the other component, or its NaN.
    Real large = mul(largest, scale);
    Real small = mul(as_real(bits_of(v.x) ^ bits_of(v.y) ^ bits_of(largest)), scale);
    sum = fma(large, large, fma(small, small, least));
  }
  Real result = inverted ? mul(moderate_rnorm(scaled, count, sum), scale)
                         : mul(moderate_sqrt(sum), from_leading_word(unit));
  return bits_of(largest) != bits_of(INFINITY_REAL) ? result : inverted ? 0 : largest;
}

NM_RARE Real extreme_norm(Real x, Real y, Real z, Real w, bool inverted) {
  return scaled_norm((Vector){x, y, z, w}, 4, inverted);
}

NM_INLINE Real norm(Vector v, int count, bool inverted) {
  if (REAL_BITS == 32)
    return scaled_norm(v, count, inverted);
  Real sum = sum_of_squares(v, count, 0);
  Real result = inverted ? moderate_rnorm(v, count, sum) : moderate_sqrt(sum);
  if (rarely(!is_moderate(sum))) {
    if ((int)is_infinite(v.x) | (int)is_infinite(v.y) | (int)is_infinite(v.z) |
        (int)is_infinite(v.w))
      return inverted ? 0 : INFINITY_REAL;
    bool is_zero = (bits_of(v.x) | bits_of(v.y) | bits_of(v.z) | bits_of(v.w)) << 1 == 0;
    if (is_zero | (int)is_nan(sum))
      return inverted && is_zero ? INFINITY_REAL : sum;
    return extreme_norm(v.x, v.y, v.z, v.w, inverted);
  }
  return result;
}
