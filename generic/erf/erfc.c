// erfc and normcdf: the tail on one side of zero, and its complement on the other.
#include <erf/tail.h>
#include <nm.h>

NM_PUBLIC float nm_erfc_f32(float x) {
  float tail = tail_value(erfc_tail(x));
  return sign_bit(x) ? sub(2.0f, tail) : tail;
}

NM_PUBLIC double nm_erfc_f64(double x) {
  double tail = tail_value(erfc_tail(x));
  return sign_bit(x) ? sub(2.0, tail) : tail;
}

NM_PUBLIC float nm_normcdf_f32(float x) {
  float tail = tail_value(normal_tail(x));
  return sign_bit(x) ? tail : sub(1.0f, tail);
}

NM_PUBLIC double nm_normcdf_f64(double x) {
  double tail = tail_value(normal_tail(x));
  return sign_bit(x) ? tail : sub(1.0, tail);
}
