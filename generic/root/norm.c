// The length of a vector, and its reciprocal. The squares are summed as they are. Only if the sum
// is extreme is the vector scaled, by the power of two of its largest component, and summed again.
#include <nm.h>
#include <root/newton.h>

// The components after the first `count` are zero.
typedef float FloatVector __attribute__((ext_vector_type(4)));
typedef double DoubleVector __attribute__((ext_vector_type(4)));

// No fma here: hypot(x, y) must equal hypot(y, x).
NM_INLINE float sum_of_squares(FloatVector v, int count) {
  float sum = add(mul(v.x, v.x), mul(v.y, v.y));
  return count == 2 ? sum
                    : add(sum, count == 3 ? mul(v.z, v.z) : add(mul(v.z, v.z), mul(v.w, v.w)));
}
NM_INLINE double sum_of_squares(DoubleVector v, int count) {
  double sum = add(mul(v.x, v.x), mul(v.y, v.y));
  return count == 2 ? sum
                    : add(sum, count == 3 ? mul(v.z, v.z) : add(mul(v.z, v.z), mul(v.w, v.w)));
}

// CUDA's bound in double leaves no room for the sum's roundings, so the residual does without it.
NM_INLINE double moderate_rnorm(DoubleVector v, int count, double sum) {
  double guess = short_rsqrt(sum), weight = -mul(guess, guess), residual = 1.0, tails = 0.0;
#pragma clang loop unroll(full)
  for (int i = 0; i < count; i++) {
    Double2 square = two_product(v[i], v[i]);
    residual = fma(square.hi, weight, residual);
    tails = i == 0 ? square.lo : add(tails, square.lo);
  }
  return correct_rsqrt(guess, fma(tails, weight, residual));
}

// The exponent of the largest magnitude, kept where 2^n and 2^-n are both normal.
NM_INLINE int scaling_exponent(int biased, int bias) {
  return biased == 0 ? 1 - bias : biased >= 2 * bias ? bias - 1 : biased - bias;
}

// Infinity wins over NaN.
NM_RARE float extreme_norm(float x, float y, float z, float w, bool inverted) {
  if (is_infinite(x) || is_infinite(y) || is_infinite(z) || is_infinite(w))
    return inverted ? 0.0f : INFINITY_F32;
  float largest = maximum(maximum(absolute(x), absolute(y)), maximum(absolute(z), absolute(w)));
  int n = scaling_exponent((int)(magnitude_bits(largest) >> 23), 127);
  float scale = power_of_two_f32(-n);
  float sum =
      sum_of_squares((FloatVector){mul(x, scale), mul(y, scale), mul(z, scale), mul(w, scale)}, 4);
  if (!is_moderate(sum))
    return inverted ? approx_recip(sum) : sum;
  return inverted ? mul(moderate_rsqrt(sum), scale) : mul(moderate_sqrt(sum), power_of_two_f32(n));
}

NM_RARE double extreme_norm(double x, double y, double z, double w, bool inverted) {
  if (is_infinite(x) || is_infinite(y) || is_infinite(z) || is_infinite(w))
    return inverted ? 0.0 : INFINITY_F64;
  double largest = maximum(maximum(absolute(x), absolute(y)), maximum(absolute(z), absolute(w)));
  int n = scaling_exponent((int)(magnitude_bits(largest) >> 52), 1023);
  double scale = power_of_two_f64(-n);
  DoubleVector v = {mul(x, scale), mul(y, scale), mul(z, scale), mul(w, scale)};
  double sum = sum_of_squares(v, 4);
  if (!is_moderate(sum))
    return inverted ? approx_recip(sum) : sum;
  return inverted ? mul(moderate_rnorm(v, 4, sum), scale)
                  : mul(moderate_sqrt(sum), power_of_two_f64(n));
}

NM_INLINE float norm(FloatVector v, int count, bool inverted) {
  float sum = sum_of_squares(v, count);
  float result = inverted ? moderate_rsqrt(sum) : moderate_sqrt(sum);
  return rarely(!is_moderate(sum)) ? extreme_norm(v.x, v.y, v.z, v.w, inverted) : result;
}

NM_INLINE double norm(DoubleVector v, int count, bool inverted) {
  double sum = sum_of_squares(v, count);
  double result = inverted ? moderate_rnorm(v, count, sum) : moderate_sqrt(sum);
  return rarely(!is_moderate(sum)) ? extreme_norm(v.x, v.y, v.z, v.w, inverted) : result;
}

NM_PUBLIC float nm_hypot_f32(float x, float y) { return norm((FloatVector){x, y, 0, 0}, 2, false); }
NM_PUBLIC double nm_hypot_f64(double x, double y) {
  return norm((DoubleVector){x, y, 0, 0}, 2, false);
}
NM_PUBLIC float nm_rhypot_f32(float x, float y) { return norm((FloatVector){x, y, 0, 0}, 2, true); }
NM_PUBLIC double nm_rhypot_f64(double x, double y) {
  return norm((DoubleVector){x, y, 0, 0}, 2, true);
}

NM_PUBLIC float nm_norm3d_f32(float x, float y, float z) {
  return norm((FloatVector){x, y, z, 0}, 3, false);
}
NM_PUBLIC double nm_norm3d_f64(double x, double y, double z) {
  return norm((DoubleVector){x, y, z, 0}, 3, false);
}
NM_PUBLIC float nm_rnorm3d_f32(float x, float y, float z) {
  return norm((FloatVector){x, y, z, 0}, 3, true);
}
NM_PUBLIC double nm_rnorm3d_f64(double x, double y, double z) {
  return norm((DoubleVector){x, y, z, 0}, 3, true);
}

NM_PUBLIC float nm_norm4d_f32(float x, float y, float z, float w) {
  return norm((FloatVector){x, y, z, w}, 4, false);
}
NM_PUBLIC double nm_norm4d_f64(double x, double y, double z, double w) {
  return norm((DoubleVector){x, y, z, w}, 4, false);
}
NM_PUBLIC float nm_rnorm4d_f32(float x, float y, float z, float w) {
  return norm((FloatVector){x, y, z, w}, 4, true);
}
NM_PUBLIC double nm_rnorm4d_f64(double x, double y, double z, double w) {
  return norm((DoubleVector){x, y, z, w}, 4, true);
}
