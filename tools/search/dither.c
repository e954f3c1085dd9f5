// Finds the hashes of generic/activation/activation_f16.c: for each function the first one with
// which every half rounds correctly, with each of the three results that approx_recip may give.
//
//   clang-19 -std=gnu23 -O2 -march=x86-64-v3 -ffp-contract=off -Igeneric \
//     -isystem build/generated/internal tools/search/dither.c -lm -o build/search-dither
#include <nm.h>

static int recip_error;
NM_INLINE float moved_recip(float x) { return as_f32(bits_of(1 / x) + (uint32_t)recip_error); }
NM_INLINE double moved_recip(double x) { return 1 / x; }
#define approx_recip moved_recip

#include <activation/activation_f16.h>

#include <stdio.h>

// <math.h> would clash with the primitives' names.
static long double sigmoid(long double x) { return 1 / (1 + __builtin_expl(-x)); }
static long double silu(long double x) { return x * sigmoid(x); }
static long double gelu(long double x) { return x * __builtin_erfcl(-x / __builtin_sqrtl(2)) / 2; }
static long double gelu_tanh(long double x) {
  return x * sigmoid(__builtin_sqrtl(2 / __builtin_atanl(1)) * (x + 0.044715L * x * x * x));
}
static long double softplus(long double x) { return __builtin_log1pl(__builtin_expl(x)); }
static long double mish(long double x) { return x * __builtin_tanhl(softplus(x)); }
static long double sigmoid_grad(long double x) { return sigmoid(x) * sigmoid(-x); }

enum { WIDEST_HASH = 3, DITHERS = 1 << WIDEST_HASH };

// An argument that some dither would round wrongly, from the lowest dither up.
typedef struct {
  float x;
  bool is_wrong[DITHERS];
} HardCase;

static bool rounds_right(const HardCase *hard, Hash hash) {
  return !hard->is_wrong[hash_of(hard->x, hash) + DITHERS / 2];
}

static void search(const char *name, float (*in_float)(float, float),
                   long double (*exact)(long double)) {
  static HardCase cases[1 << 16];
  int count = 0;
  for (uint32_t bits = 0; bits < 1 << 16; bits++) {
    HardCase hard = {.x = to_f32(as_f16((uint16_t)bits))};
    // Further out every result is far from a midpoint.
    if (!(absolute(hard.x) <= 24))
      continue;
    uint16_t right = bits_of(to_f16((double)exact(hard.x)));
    bool is_hard = false;
    for (recip_error = -1; recip_error <= 1; recip_error++)
      for (int i = 0; i < DITHERS; i++)
        if (bits_of(to_f16(in_float(hard.x, dither_by(i - DITHERS / 2)))) != right)
          is_hard = hard.is_wrong[i] = true;
    if (is_hard)
      cases[count++] = hard;
  }
  // The low 13 bits of a widened half are zero, so only 19 bits of a key count.
  for (Hash hash = {0, 2}; hash.width <= WIDEST_HASH; hash.width++)
    for (hash.key = 0; hash.key < 1 << 19; hash.key++) {
      int passed = 0;
      while (passed < count && rounds_right(&cases[passed], hash))
        passed++;
      if (passed == count) {
        printf("%s_hash = {%u, %d};\n", name, hash.key, hash.width);
        return;
      }
    }
  printf("no hash suits %s\n", name);
}

int main(void) {
  search("sigmoid", sigmoid_for_f16, sigmoid);
  search("silu", silu_for_f16, silu);
  search("gelu", gelu_for_f16, gelu);
  search("gelu_tanh", gelu_tanh_for_f16, gelu_tanh);
  search("softplus", softplus_for_f16, softplus);
  search("mish", mish_for_f16, mish);
  search("sigmoid_grad", sigmoid_grad_for_f16, sigmoid_grad);
}
