// The length of a vector of any dimension. One pass finds the largest exponent, and a second sums
// the squares of the coordinates scaled by it, so that nothing overflows or underflows on the way.
#include <core/range.h>
#include <nm.h>

// The length is root * 2^exponent.
typedef struct {
  float root;
  int exponent;
} FloatLength;

typedef struct {
  double root;
  int exponent;
} DoubleLength;

NM_INLINE FloatLength scaled_length(int count, const float *x) {
  uint32_t largest = 0;
  for (int i = 0; i < count; i++) {
    // An infinite coordinate beats a NaN.
    if (is_infinite(x[i]))
      return (FloatLength){INFINITY_F32, 0};
    largest = __builtin_elementwise_max(largest, magnitude_bits(x[i]));
  }
  // The limit keeps both 2^exponent and its reciprocal normal.
  int exponent = within((int)(largest >> 23) - 127, 126);
  float sum = 0.0f;
  for (int i = 0; i < count; i++) {
    float scaled = mul(x[i], power_of_two_f32(-exponent));
    sum = fma(scaled, scaled, sum);
  }
  return (FloatLength){square_root(sum), exponent};
}

NM_INLINE DoubleLength scaled_length(int count, const double *x) {
  uint64_t largest = 0;
  for (int i = 0; i < count; i++) {
    if (is_infinite(x[i]))
      return (DoubleLength){INFINITY_F64, 0};
    largest = __builtin_elementwise_max(largest, magnitude_bits(x[i]));
  }
  int exponent = within((int)(largest >> 52) - 1023, 1022);
  double sum = 0.0;
  for (int i = 0; i < count; i++) {
    double scaled = mul(x[i], power_of_two_f64(-exponent));
    sum = fma(scaled, scaled, sum);
  }
  return (DoubleLength){square_root(sum), exponent};
}

NM_PUBLIC float __nv_normf(int count, const float *x) {
  FloatLength length = scaled_length(count, x);
  return mul(length.root, power_of_two_f32(length.exponent));
}

NM_PUBLIC double __nv_norm(int count, const double *x) {
  DoubleLength length = scaled_length(count, x);
  return mul(length.root, power_of_two_f64(length.exponent));
}

NM_PUBLIC float __nv_rnormf(int count, const float *x) {
  FloatLength length = scaled_length(count, x);
  return divide(power_of_two_f32(-length.exponent), length.root);
}

NM_PUBLIC double __nv_rnorm(int count, const double *x) {
  DoubleLength length = scaled_length(count, x);
  return divide(power_of_two_f64(-length.exponent), length.root);
}
