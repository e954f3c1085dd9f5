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
  double result = moderate_rsqrt(x);
  return rarely(!is_moderate(x)) ? extreme_rsqrt(x) : result;
}
