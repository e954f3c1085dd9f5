// expm1: see expm1.h. For large |x| one of the two terms is the whole result.
#include <exp/ends.h>
#include <exp/expm1.h>
#include <nm.h>

NM_PUBLIC float nm_expm1_f32(float x) {
  ScaledFloat parts = expm1_parts(x);
  if (rarely(!is_within(x, 86.0f))) {
    ScaledFloat power = {add(parts.value, 1.0f), parts.exponent};
    return sub(finish_exponential(power, x, 128.0f), 1.0f);
  }
  return join_expm1(parts);
}

NM_PUBLIC double nm_expm1_f64(double x) {
  ScaledDouble parts = expm1_parts(x);
  if (rarely(!is_within(x, 704.0f))) {
    ScaledDouble power = {add(parts.value, 1.0), parts.exponent};
    return sub(finish_exponential(power, x, 1024.0f), 1.0);
  }
  return join_expm1(parts);
}
