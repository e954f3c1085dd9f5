// nm_NAME(x) picks the same forms in C and C++, under clang and gcc, and their calls reach the
// library with the arguments where it expects them.
// DEFINE: %{library} = -L%build/lib -l:libnativemath.a
// DEFINE: %{flags} = -Wall -Wextra -Werror -pedantic -I%include %s -o %t %{library}
// RUN: clang -std=c11 %{flags} && %t
// RUN: clang++ -std=c++11 -x c++ %{flags} && %t
// RUN: gcc -std=c11 %{flags} && %t
// RUN: g++ -std=c++11 -O2 -x c++ %{flags} && %t
// RUN: %if clang-22 %{ clang-22 -std=c23 -O2 %{flags} && %t %}
// RUN: %if clang-22 %{ clang++-22 -std=c++23 -x c++ %{flags} && %t %}
#include "Inputs/expect.h"

static void types_promote(void) {
  nm_f16 half = 3;
  EXPECT(HAS_TYPE(nm_f16, nm_exp(half)));
  EXPECT(HAS_TYPE(float, nm_exp(1.0f)));
  EXPECT(HAS_TYPE(double, nm_exp(1.0)));
  EXPECT(HAS_TYPE(double, nm_exp(1)));
  EXPECT(HAS_TYPE(double, nm_exp((unsigned char)1)));
  EXPECT(HAS_TYPE(float, nm_hypot(half, 4.0f)) && nm_hypot(half, 4.0f) == 5.0f);
  EXPECT(HAS_TYPE(double, nm_hypot(3.0f, 4)) && nm_hypot(3.0f, 4) == 5.0);
  EXPECT(HAS_TYPE(double, nm_fma(half, 1.0f, 1.0)));
  EXPECT(HAS_TYPE(float, nm_ldexp(1.0f, 1L)));
  EXPECT(HAS_TYPE(int, nm_ilogb(half)) && nm_ilogb(half) == 1);
  EXPECT(nm_fabs(-16777217) == 16777217.0);
  // There is no double form to pick.
  EXPECT(HAS_TYPE(float, nm_native_exp2(3)) && nm_native_exp2(3) == 8.0f);
#if NM_HAS_BF16
  // Neither 16-bit type holds the other.
  nm_bf16 large = (nm_bf16)1048576.0f;
  EXPECT(HAS_TYPE(float, nm_fmax(half, large)) && nm_fmax(half, large) == 1048576.0f);
#endif
}

static void integers_do_not_wrap(void) {
  EXPECT(nm_ldexp(1.0, (short)-2) == 0.25);
  EXPECT(nm_isinf(nm_ldexp(1.0, 1LL << 32)));
  EXPECT(nm_isinf(nm_ldexp(1.0, ~0ULL)));
  EXPECT(nm_isinf(nm_ldexp(1.0, ~0U)));
  EXPECT(nm_ldexp(1.0, -(1LL << 32)) == 0.0);
  EXPECT(nm_pown(-1.0, (1LL << 40) + 1) == -1.0 && nm_pown(-1.0, 1LL << 40) == 1.0);
  EXPECT(nm_pown(-1.0, 1 - (1LL << 40)) == -1.0 && nm_pown(-1.0, -(1LL << 40)) == 1.0);
  EXPECT(nm_jn((size_t)2, 3) == nm_jn_f64(2, 3.0));
  EXPECT(HAS_TYPE(float, nm_yn(2L, 3.0f)));
}

static void arguments_are_evaluated_once(void) {
  int x = 1, n = 2;
  double result = nm_ldexp(x++, n++);
  EXPECT(result == 4.0 && x == 2 && n == 3);
}

static void results_are_stored(void) {
  int exponent = 0;
  float whole = 0;
  double cosine = 0;
  EXPECT(nm_frexp(8, &exponent) == 0.5 && exponent == 4);
  EXPECT(nm_modf(2.5f, &whole) == 0.5f && whole == 2.0f);
  EXPECT(nm_sincospi(1, &cosine) == 0.0 && cosine == -1.0);
#ifdef __cplusplus
  float sin_x = 0, cos_x = 0;
  nm_sincos(1.0f, &sin_x, &cos_x);
  EXPECT(sin_x == nm_sincos_f32(1.0f, &whole) && cos_x == whole);
  nm_sincospi(0.5f, &sin_x, &cos_x);
  EXPECT(sin_x == 1.0f && cos_x == 0.0f);
#endif
}

// gcc's bfloat16 and pairs only carry bits, so these go by the bits.
#define EXPECT_BITS(type, argument, call, expected)                                                \
  do {                                                                                             \
    unsigned bits = argument;                                                                      \
    type x;                                                                                        \
    memcpy(&x, &bits, sizeof x);                                                                   \
    x = call;                                                                                      \
    memcpy(&bits, &x, sizeof x);                                                                   \
    EXPECT(bits == (expected));                                                                    \
  } while (0)

static void narrow_types_cross_the_call(void) {
  nm_i32x2 exponents = {1, 2};
  EXPECT_BITS(nm_f16, 0x4200, nm_exp2(x), 0x4800);
  EXPECT_BITS(nm_bf16, 0x4040, nm_exp2(x), 0x4100);
  EXPECT_BITS(nm_f16x2, 0x42003c00, nm_exp2(x), 0x48004000);
  EXPECT_BITS(nm_bf16x2, 0x40403f80, nm_exp2(x), 0x41004000);
  EXPECT_BITS(nm_f16x2, 0x3c003c00, nm_ldexp(x, exponents), 0x44004000);
}

int main(void) {
  types_promote();
  integers_do_not_wrap();
  arguments_are_evaluated_once();
  results_are_stored();
  narrow_types_cross_the_call();
  return failures != 0;
}
