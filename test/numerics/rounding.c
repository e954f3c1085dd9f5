// The 16-bit operations and conversions round once: seeded inputs against MPFR.
// RUN: clang -O2 -march=x86-64-v3 -ffp-contract=fast -I %include %s -lmpfr -lm -o %t && %t
#include <nativemath/numerics.h>

#include <assert.h>
#include <math.h>
#include <mpfr.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 50000 };

static int64_t random_bits(void) {
  return (int64_t)((uint64_t)mrand48() << 32 ^ (uint32_t)mrand48());
}

// Half of these lie on or beside a tie, for one format or the other.
static int64_t random_integer(void) {
  int64_t n = random_bits();
  if (lrand48() % 2)
    n = (n & -(INT64_C(1) << (51 + lrand48() % 4))) >> lrand48() % 50 ^ lrand48() % 2;
  return n >> (lrand48() % 2 ? 0 : lrand48() % 50);
}

static void expect(double result, mpfr_ptr exact, int ternary) {
  mpfr_subnormalize(exact, ternary, MPFR_RNDN);
  double expected = mpfr_get_d(exact, MPFR_RNDN);
  assert(isnan(expected) ? isnan(result)
                         : result == expected && !signbit(result) == !signbit(expected));
}

#define CHECK_TYPE(T, digits, largest_exponent)                                                    \
  mpfr_set_emin(3 - (largest_exponent) - (digits));                                                \
  mpfr_set_emax((largest_exponent) + 1);                                                           \
  mpfr_set_prec(r, digits);                                                                        \
  for (int trial = 0; trial < TRIALS; trial++) {                                                   \
    T x[2];                                                                                        \
    int64_t bits = random_bits(), n = random_integer();                                            \
    memcpy(x, &bits, sizeof x);                                                                    \
    mpfr_set_d(a, nm_num_convert(double, x[0]), MPFR_RNDN);                                        \
    mpfr_set_d(b, nm_num_convert(double, x[1]), MPFR_RNDN);                                        \
    expect(nm_num_convert(double, nm_num_add(x[0], x[1])), r, mpfr_add(r, a, b, MPFR_RNDN));       \
    expect(nm_num_convert(double, nm_num_sub(x[0], x[1])), r, mpfr_sub(r, a, b, MPFR_RNDN));       \
    expect(nm_num_convert(double, nm_num_mul(x[0], x[1])), r, mpfr_mul(r, a, b, MPFR_RNDN));       \
    expect(nm_num_convert(double, nm_num_div(x[0], x[1])), r, mpfr_div(r, a, b, MPFR_RNDN));       \
    expect(nm_num_convert(double, nm_num_convert(T, n)), r, mpfr_set_si(r, n, MPFR_RNDN));         \
    double wide = ldexp((double)n, (int)(lrand48() % 300) - 210);                                  \
    expect(nm_num_convert(double, nm_num_convert(T, wide)), r, mpfr_set_d(r, wide, MPFR_RNDN));    \
  }

int main(void) {
  srand48(1);
  mpfr_t a, b, r;
  mpfr_inits2(53, a, b, r, (mpfr_ptr)NULL);
  CHECK_TYPE(nm_f16, 11, 15)
  CHECK_TYPE(nm_bf16, 8, 127)
}
