// The short forms of pow keep its bound and its special values. They are built for the host here.
//
// RUN: clang -std=gnu23 -O2 -w -march=x86-64-v3 -fPIC -ffp-contract=off -ffreestanding -c %s -o %t.o \
// RUN:   -I %root/generic -I %root/ptx-nvidiacl -I %build/generated/internal
// RUN: clang -std=gnu23 -O2 -w -march=x86-64-v3 -fPIC -ffp-contract=off -ffreestanding -c %s \
// RUN:   -I %root/generic -I %root/ptx-nvidiacl -I %build/generated/internal -DREAL_BITS=64 -o %t.64.o
// RUN: cc %t.o %build/lib/libnativemath.a -lm -o %t && %t
// RUN: cc %t.64.o %build/lib/libnativemath.a -lm -o %t && %t
// NOLINTNEXTLINE(bugprone-suspicious-include): the forms are not exported.
#include <folding/power_f32_f64.c>

int printf(const char *, ...);

bool is_constant_f32([[maybe_unused]] float x) { return true; }
bool is_constant_f64([[maybe_unused]] double x) { return true; }
bool is_constant_i32([[maybe_unused]] int n) { return true; }

// Both are under 1 ULP from the exact result, so they are the same or neighbours.
static int count_faults(Real x) {
  static const Real exponents[] = {2, 3, (Real)0.5, 1, -1};
  int faults = 0;
  for (int i = 0; i < 5; i++) {
    Real usual = TYPED(nm_pow)(x, exponents[i]), quick = TYPED(shortcut_pow)(x, exponents[i], 42);
    bool is_special = !is_finite(x) || x == 0;
    bool is_near = bits_of(quick) - bits_of(usual) + !is_special <= (is_special ? 0 : 2);
    if (is_nan(usual) ? !is_nan(quick) : !is_near) {
      printf("pow(%a, %g) gives %a for %a\n", x, exponents[i], quick, usual);
      faults++;
    }
  }
  return faults;
}

int main(void) {
  int faults = count_faults(0) + count_faults((Real)-0.0) + count_faults(NAN_REAL) +
               count_faults(INFINITY_REAL) + count_faults(-INFINITY_REAL);
  // The multiplier scatters the bits over every sign and exponent.
  for (uint64_t i = 1; i < 200000 && faults < 9; i++)
    faults += count_faults(as_real((RealBits)(i * 0x9e3779b97f4a7c15)));
  return faults != 0;
}
