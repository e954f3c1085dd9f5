// digamma in the 16-bit types. Near a negative zero the float result has no bound in ULP, so a
// negative argument always goes through double.
#include <core/narrow.h>
#include <nm.h>

// More than the float form errs by, for a positive argument.
enum { MARGIN_ULPS = 4 };

NM_RARE f16 digamma_in_double(f16 x) { return to_f16(nm_digamma_f64(to_f64(x))); }

NM_PUBLIC f16 nm_digamma_f16(f16 x) {
  if (rarely(sign_bit(x)))
    return digamma_in_double(x);
  float wide = nm_digamma_f32(to_f32(x));
  f16x2 ends = to_f16x2(inner_end(wide, MARGIN_ULPS), outer_end(wide, MARGIN_ULPS));
  return rarely(!ends_agree(ends)) ? digamma_in_double(x) : as_f16(bits_of(ends));
}

NM_RARE bf16 digamma_in_double(bf16 x) { return to_bf16(nm_digamma_f64(to_f64(x))); }

NM_PUBLIC bf16 nm_digamma_bf16(bf16 x) {
  if (rarely(sign_bit(x) || may_be_flushed(x)))
    return digamma_in_double(x);
  float wide = nm_digamma_f32(to_f32(x));
  bf16x2 ends = to_bf16x2(inner_end(wide, MARGIN_ULPS), outer_end(wide, MARGIN_ULPS));
  return rarely(!ends_agree(ends)) ? digamma_in_double(x) : as_bf16(bits_of(ends));
}
