#include "ulp/arb/real.h"

#include "ulp/arb/enclose.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// At the second, x^2 shows beside the least bfloat16 x.
enum { MOST_BITS = 1 << 15, BITS_FOR_A_TIE = 200 };

// Whether the ball holds a number of so few bits that it could be the midpoint of two results.
static bool may_be_tie(const arb_t ball, Format format) {
  arf_t nearest;
  arf_init(nearest);
  arf_set_round(nearest, arb_midref(ball), fraction_width(format) + 2, ARF_RND_NEAR);
  bool holds = arb_contains_arf(ball, nearest);
  arf_clear(nearest);
  return holds;
}

// Only 16-bit results are held to correct rounding.
static bool is_settled(const arb_t ball, Format format) {
  slong known = arb_rel_accuracy_bits(ball);
  if (known < fraction_width(format) + 10)
    return false;
  return format_width(format) > 16 || known >= BITS_FOR_A_TIE || !may_be_tie(ball, format);
}

static bool is_negligible(const arb_t ball, Format format) {
  int negligible = -max_exponent(format) - fraction_width(format) - 10;
  return arf_cmpabs_2exp_si(arb_midref(ball), negligible) < 0 &&
         mag_cmp_2exp_si(arb_radref(ball), negligible) < 0;
}

// The midpoint, rounded to odd, so that it rounds to a shorter format as the exact value does.
static long double value_of(const arb_t ball, Format format) {
  long double nearest = midpoint_of(ball);
  if (nearest == 0 || isinf(nearest))
    return nearest == 0 && !arb_is_zero(ball) ? copysignl(0x1p-16000L, nearest) : nearest;
  bool is_tie = format_width(format) == 16 && may_be_tie(ball, format);
  MPFR_DECL_INIT(rounded, REFERENCE_PRECISION);
  int ternary = arf_get_mpfr(rounded, arb_midref(ball), MPFR_RNDN);
  round_to_odd(rounded, is_tie ? 0 : ternary);
  return mpfr_get_ld(rounded, MPFR_RNDN);
}

long double enclose_real(RealFormula *formula, const long double *x, int argument_count,
                         Format format) {
  arb_ptr balls = _arb_vec_init(argument_count + 1), result = balls + argument_count;
  for (int k = 0; k < argument_count; k++)
    arb_set_d(balls + k, (double)x[k]);
  for (slong bits = format == FORMAT_F64 ? 90 : 60; bits <= MOST_BITS; bits = bits * 7 / 3) {
    formula(result, balls, bits);
    bool settled = is_settled(result, format);
    if (settled || is_negligible(result, format)) {
      long double value = settled || !arb_contains_zero(result) ? value_of(result, format) : 0;
      _arb_vec_clear(balls, argument_count + 1);
      return value;
    }
  }
  fputs("Arb cannot settle the reference at", stderr);
  for (int k = 0; k < argument_count; k++)
    fprintf(stderr, " %La", x[k]);
  fputc('\n', stderr);
  exit(2);
}
