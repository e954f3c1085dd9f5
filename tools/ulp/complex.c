#include "ulp/complex.h"

#include "common/support.h"
#include "ulp/reference.h"

#include <math.h>

typedef long double Real;
#include "common/judge.h"

ComplexValue complex_reference(const Entry *entry, const long double *x) {
  static _Thread_local const Entry *last;
  static _Thread_local ComplexReference *reference;
  if (!reference || entry != last)
    reference = find_in_arb(text("reference_%s", entry->name).chars);
  last = entry;
  return reference(x, entry->contract.format);
}

// The bound allows a distance of (e^d - 1) |z^w|, beside the rounding of a subnormal. This solves
// for d, and counts it in units of 2^-23 (1 + |w ln z|) in float, and 2^-52 of the same in double.
double power_error(Format format, ComplexValue exact, int part, uint64_t result, bool may_flush) {
  Real value = decode(format, result), wanted = exact.parts[part];
  if (isnan(exact.exponent_size) || isnan(value))
    return value == wanted || (isnan(value) && isnan(wanted)) ? 0 : INFINITY;
  Real last_place = two_to(-fraction_width(format)), least = two_to(1 - max_exponent(format));
  Real away = distance(format, value, wanted) - (may_flush ? least : least * last_place);
  if (away <= 0)
    return 0;
  Real log_share = logl(away) - fminl(exact.log_modulus, LARGEST_LOG_MODULUS);
  Real d = log_share > 50 ? log_share : log1pl(expl(log_share));
  return (double)(d / (last_place * (1 + exact.exponent_size)));
}
