// The checker's own references agree with Arb, on the sample that the checker draws for double.
// Where the value is zero, infinite or undefined they agree with MPFR, if it has the function.
// SLOW: tools/ulp/reference tools/ulp/reference.c tools/ulp/inputs.c functions test/references
// RUN: clang -O1 -w -D_GNU_SOURCE -I %root/tools %s %S/Inputs/oracles.c \
// RUN:   %root/tools/ulp/{inputs.c,reference.c,reference/*.c} %build/generated/tools/references.c \
// RUN:   %build/tools/libnativemath-common.a -lflint-arb -lflint -lmpfr -lgmp -lm -o %t
// RUN: %t
#include "Inputs/oracles.h"

#include "ulp/inputs.h"
#include "ulp/reference.h"

#include <math.h>
#include <stdio.h>

enum { RANDOM_COUNT = 1000, MOST_FIXED_COUNT = 1500 };
enum { LEAST_BITS = 128, MOST_BITS = 1 << 13, WANTED_BITS = 70 };

// Beyond this order Arb takes too long.
enum { HIGHEST_ORDER = 3000 };

// A sixty-fourth of a double's ULP, at most.
static const long double tolerance = 0x1p-59L;

// Beyond these every result in double is zero or infinite.
static const long double tiny = 0x1p-1100L, huge = 0x1p1030L;

typedef struct {
  int agreed, undecided, wrong;
  long double worst;
} Tally;

static bool is_beyond_double(const arb_t y) {
  mag_t most, least;
  mag_init(most);
  mag_init(least);
  arb_get_mag(most, y);
  arb_get_mag_lower(least, y);
  bool is_beyond =
      mag_cmp_2exp_si(most, ilogbl(tiny)) < 0 || mag_cmp_2exp_si(least, ilogbl(huge)) > 0;
  mag_clear(most);
  mag_clear(least);
  return is_beyond && arb_is_finite(y) && !arb_is_zero(y);
}

// Raises the precision until the interval is narrow. False if it never is, or if the value is zero.
static bool ask_for_enclosure(const Oracle *oracle, const long double *x, int count,
                              mpfr_ptr value) {
  for (int k = 0; k < count; k++)
    if (!isfinite(x[k]))
      return false;
  // The arguments, and then the result.
  arb_ptr numbers = _arb_vec_init(count + 1), y = numbers + count;
  for (int k = 0; k < count; k++)
    arb_set_d(numbers + k, (double)x[k]);
  bool is_known = false;
  for (slong bits = LEAST_BITS; !is_known && bits <= MOST_BITS; bits *= 2) {
    oracle->enclose(y, numbers, bits);
    is_known = arb_is_finite(y) && (arb_rel_accuracy_bits(y) >= WANTED_BITS || is_beyond_double(y));
  }
  is_known = is_known && !arb_is_zero(y);
  arf_get_mpfr(value, arb_midref(y), MPFR_RNDN);
  // MPFR and long double would turn a far smaller value into an exact zero.
  if (is_known && arf_cmpabs_2exp_si(arb_midref(y), ilogbl(tiny)) < 0)
    mpfr_set_ld(value, tiny / 2, MPFR_RNDN);
  _arb_vec_clear(numbers, count + 1);
  return is_known;
}

static bool ask_mpfr(const Oracle *oracle, const long double *x, int count, mpfr_ptr value) {
  mpfr_set_ld(value, x[count - 1], MPFR_RNDN);
  if (oracle->special)
    oracle->special(value, value, MPFR_RNDN);
  else if (oracle->special_of_order)
    oracle->special_of_order(value, (long)x[0], value, MPFR_RNDN);
  return oracle->special || oracle->special_of_order;
}

static long double relative_error(long double found, long double exact) {
  if (isnan(exact) || isnan(found))
    return isnan(exact) && isnan(found) ? 0 : INFINITY;
  if (fabsl(exact) < tiny && exact != 0)
    return fabsl(found) < 2 * tiny ? 0 : INFINITY;
  if (!signbit(found) != !signbit(exact))
    return INFINITY;
  if (found == exact || (fabsl(exact) > huge && fabsl(found) > huge))
    return 0;
  return isinf(exact) ? INFINITY : fabsl(found / exact - 1);
}

static void compare(const Oracle *oracle, const Entry *entry, const long double *x, Tally *tally) {
  int count = entry->contract.input_count;
  MPFR_DECL_INIT(value, REFERENCE_PRECISION);
  if (!ask_for_enclosure(oracle, x, count, value) && !ask_mpfr(oracle, x, count, value)) {
    tally->undecided++;
    return;
  }
  long double found[MAX_OUTPUTS], exact = mpfr_get_ld(value, MPFR_RNDN);
  evaluate_reference(entry, x, found);
  // Where a wave dies away at infinity, the sign of zero is a convention.
  bool has_died = isinf(x[count - 1]) && exact == 0 && found[0] == 0;
  long double error = has_died ? 0 : relative_error(found[0], exact);
  tally->worst = fmaxl(tally->worst, error);
  if (error <= tolerance)
    tally->agreed++;
  else if (tally->wrong++ < 5)
    printf("%s(%La, %La, ...): the reference gives %La for %La\n", entry->name, x[0], x[1],
           found[0], exact);
}

static bool check(const Oracle *oracle) {
  const Entry *entry = find_entry(oracle->name, "f64");
  const Contract *contract = &entry->contract;
  Tally tally = {0};
  // Special values and edges come first. With three arguments there are too many to take them all.
  uint64_t fixed = sample_size(entry, 0), stride = (fixed / MOST_FIXED_COUNT) | 1;
  for (uint64_t i = 0; i < fixed + RANDOM_COUNT; i += i + stride < fixed ? stride : 1) {
    uint64_t arguments[MAX_INPUTS];
    long double x[MAX_INPUTS] = {0};
    sample_arguments(entry, (Sampling){.count = RANDOM_COUNT, .seed = 1}, i, arguments);
    for (int k = 0; k < contract->input_count; k++)
      x[k] = is_floating(contract->inputs[k]) ? decode_floating(contract->inputs[k], arguments[k])
                                              : (int32_t)arguments[k];
    if (!oracle->special_of_order || fabsl(x[0]) <= HIGHEST_ORDER)
      compare(oracle, entry, x, &tally);
  }
  printf("%s: %d agree, %d wrong, %d undecided; worst 2^%.1Lf\n", entry->name, tally.agreed,
         tally.wrong, tally.undecided, log2l(tally.worst));
  return tally.wrong == 0 && tally.agreed >= RANDOM_COUNT / 2;
}

int main(void) {
  int failures = 0;
  for (int i = 0; i < oracle_count; i++)
    failures += !check(&oracles[i]);
  return failures != 0;
}
