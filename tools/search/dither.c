// Finds the hashes of generic/activation/dither.h: for each function the first one with which every
// argument rounds correctly, with each result that the approximations may give.
//
//   clang-19 -std=gnu23 -O2 -march=x86-64-v3 -ffp-contract=off -Igeneric \
//     -isystem build/generated/internal tools/search/dither.c -lm -o build/search-dither
#include <nm.h>

static int recip_error, exp2_error;
NM_INLINE float moved(float x, int places) { return as_f32(bits_of(x) + (uint32_t)places); }
NM_INLINE float moved_recip(float x) { return moved(1 / x, recip_error); }
NM_INLINE double moved_recip(double x) { return 1 / x; }
NM_INLINE float moved_exp2(float x) { return moved((float)__builtin_exp2(x), exp2_error); }
#define approx_recip moved_recip
#define approx_exp2 moved_exp2

#include <activation/gradient_16bit.h>

#include <stdio.h>

// <math.h> would clash with the primitives' names.
typedef long double Exact;
static Exact sigmoid(Exact x) { return 1 / (1 + __builtin_expl(-x)); }
static Exact silu(Exact x) { return x * sigmoid(x); }
static Exact gelu(Exact x) { return x * __builtin_erfcl(-x / __builtin_sqrtl(2)) / 2; }
static Exact gelu_tanh(Exact x) {
  return x * sigmoid(__builtin_sqrtl(2 / __builtin_atanl(1)) * (x + 0.044715L * x * x * x));
}
static Exact softplus(Exact x) { return __builtin_log1pl(__builtin_expl(x)); }
static Exact mish(Exact x) { return x * __builtin_tanhl(softplus(x)); }

static Exact sigmoid_grad(Exact x) { return sigmoid(x) * sigmoid(-x); }
static Exact silu_grad(Exact x) { return sigmoid(x) + x * sigmoid_grad(x); }
static Exact gelu_grad(Exact x) {
  return __builtin_erfcl(-x / __builtin_sqrtl(2)) / 2 +
         x * __builtin_expl(-x * x / 2) / __builtin_sqrtl(8 * __builtin_atanl(1));
}
static Exact gelu_tanh_grad(Exact x) {
  Exact scale = __builtin_sqrtl(2 / __builtin_atanl(1)), cubic = 0.044715L * x * x * x;
  return sigmoid(scale * (x + cubic)) + scale * (x + 3 * cubic) * sigmoid_grad(scale * (x + cubic));
}
static Exact mish_grad(Exact x) {
  Exact gate = __builtin_tanhl(softplus(x));
  return gate + x * (1 - gate * gate) * sigmoid(x);
}

// An activation in half, or a derivative in both types. Beyond its limits an argument is clamped,
// or else its result is far from a midpoint.
typedef struct {
  const char *name;
  Exact (*exact)(Exact);
  float (*activation)(float, float);
  float (*gradient)(float, float, bool);
  const Limits *limits;
} Function;

enum { WIDEST_HASH = 3, DITHERS = 1 << WIDEST_HASH };

// An argument that some dither would round wrongly, from the lowest dither up.
typedef struct {
  float x;
  bool is_wrong[DITHERS];
} HardCase;

static uint16_t rounded(double x, bool is_half) {
  return is_half ? bits_of(to_f16(x)) : bits_of(to_bf16(x));
}

static bool is_hard(const Function *function, bool is_half, HardCase *hard) {
  uint16_t right = rounded((double)function->exact(hard->x), is_half);
  bool found = false;
  for (recip_error = -1; recip_error <= 1; recip_error++)
    for (exp2_error = -2; exp2_error <= 2; exp2_error++)
      for (int i = 0; i < DITHERS; i++) {
        float dither = dither_by(i - DITHERS / 2);
        float result = function->gradient ? function->gradient(hard->x, dither, is_half)
                                          : function->activation(hard->x, dither);
        if (rounded(result, is_half) != right)
          found = hard->is_wrong[i] = true;
      }
  return found;
}

static bool rounds_right(const HardCase *hard, Hash hash) {
  return !hard->is_wrong[hash_of(hard->x, hash) + DITHERS / 2];
}

static void search(const Function *function, bool is_half) {
  static HardCase cases[1 << 16];
  const Limits *limits = function->limits;
  int count = 0;
  for (uint32_t bits = 0; bits < 1 << 16; bits++) {
    float x = is_half ? to_f32(as_f16((uint16_t)bits)) : as_f32(bits << 16);
    cases[count] = (HardCase){.x = x};
    if (is_half ? absolute(x) <= limits->half_size : limits->low <= x && x <= limits->high)
      count += is_hard(function, is_half, &cases[count]);
  }
  // The low 13 bits of a widened half are zero, so only 19 bits of a key count.
  printf("%s in %s: ", function->name, is_half ? "half" : "bfloat16");
  for (Hash hash = {0, 2}; hash.width <= WIDEST_HASH; hash.width++)
    for (hash.key = 0; hash.key < 1 << 19; hash.key++) {
      int passed = 0;
      while (passed < count && rounds_right(&cases[passed], hash))
        passed++;
      if (passed == count) {
        printf("{%u, %d}\n", hash.key, hash.width);
        return;
      }
    }
  puts("no hash suits it");
}

int main(void) {
  static const Limits usual = {.half_size = 24};
  static const Function functions[] = {
      {"sigmoid", sigmoid, sigmoid_for_f16, NULL, &usual},
      {"silu", silu, silu_for_f16, NULL, &usual},
      {"gelu", gelu, gelu_for_f16, NULL, &usual},
      {"gelu_tanh", gelu_tanh, gelu_tanh_for_f16, NULL, &usual},
      {"softplus", softplus, softplus_for_f16, NULL, &usual},
      {"mish", mish, mish_for_f16, NULL, &usual},
      {"sigmoid_grad", sigmoid_grad, NULL, sigmoid_gradient, &sigmoid_limits},
      {"silu_grad", silu_grad, NULL, silu_gradient, &silu_limits},
      {"gelu_grad", gelu_grad, NULL, gelu_gradient, &gelu_limits},
      {"gelu_tanh_grad", gelu_tanh_grad, NULL, gelu_tanh_gradient, &gelu_tanh_limits},
      {"mish_grad", mish_grad, NULL, mish_gradient, &mish_limits}};
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    search(&functions[i], true);
    if (functions[i].gradient)
      search(&functions[i], false);
  }
}
