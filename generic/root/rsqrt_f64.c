// The approximation and one step of third order.
#include <nm.h>
#include <root/newton.h>

NM_RARE double extreme_rsqrt(double x) {
  bool is_small = high_word(x) < high_word(1.0);
  double scaled = mul(x, is_small ? 0x1p512 : 0x1p-512);
  if (is_moderate(scaled))
    return mul(moderate_rsqrt(scaled), is_small ? 0x1p256 : 0x1p-256);
  return sign_bit(x) && magnitude_bits(x) != 0 ? NAN_F64 : approx_rsqrt(scaled);
}

NM_PUBLIC double nm_rsqrt_f64(double x) {
  double guess = short_rsqrt(x), residual = rsqrt_residual(x, guess);
  double result = correct_rsqrt(guess, residual);
  // The series is near 1/2, unless a special or extreme x has made the residual NaN, -inf or 1.
  // That takes one comparison to see, where the range of x takes two.
  return rarely(high_word(rsqrt_series(residual)) > high_word(0.75)) ? extreme_rsqrt(x) : result;
}
