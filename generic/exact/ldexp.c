// Scaling by a power of two, with one rounding.
#include <core/range.h>
#include <nm.h>

// Three factors reach from any number to overflow or zero. The extreme one comes last, so a product
// that was rounded before it ends as zero, and no result is rounded twice.
NM_PUBLIC float nm_ldexp_f32(float x, int y) {
  int last = within(y, 126);
  if (rarely(y != last)) {
    int rest = within(y - last, 2 * 126);
    x = mul(mul(x, power_of_two_f32(rest / 2)), power_of_two_f32(rest - rest / 2));
  }
  return mul(x, power_of_two_f32(last));
}
NM_PUBLIC double nm_ldexp_f64(double x, int y) {
  int last = within(y, 1022);
  if (rarely(y != last)) {
    int rest = within(y - last, 2 * 1022);
    x = mul(mul(x, power_of_two_f64(rest / 2)), power_of_two_f64(rest - rest / 2));
  }
  return mul(x, power_of_two_f64(last));
}
NM_PUBLIC f16 nm_ldexp_f16(f16 x, int y) {
  return to_f16(mul(to_f32(x), power_of_two_f32(within(y, 64))));
}
