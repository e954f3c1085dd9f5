#include "common/encode.h"

#include <math.h>

static uint64_t encode_narrow(Format format, long double x) {
  uint64_t sign = signbit(x) ? sign_mask(format) : 0;
  if (isnan(x))
    return sign | infinity_bits(format) | 1ull << (fraction_width(format) - 1);
  int least = 1 - max_exponent(format);
  int exponent = fabsl(x) < two_to(least) ? least : ilogbl(x);
  if (exponent > max_exponent(format))
    return sign | infinity_bits(format);
  uint64_t units = llrintl(fabsl(x) * two_to(fraction_width(format) - exponent));
  return sign | (((uint64_t)(exponent - least) << fraction_width(format)) + units);
}

uint64_t encode(Format format, long double x) {
  if (format == FORMAT_F64)
    return bits_from_double((double)x);
  if (is_floating(format))
    return encode_narrow(format, x);
  return (uint64_t)llrintl(x) & width_mask(format);
}

uint64_t pick_in_interval(Format format, const Interval *interval, uint64_t random) {
  long double share = (long double)random * 0x1p-64L;
  if (!interval->of_magnitude)
    return encode(format, interval->low + share * ((long double)interval->high - interval->low));
  long double size = interval->low * powl((long double)interval->high / interval->low, share);
  return encode(format, random & 1 ? -size : size);
}
