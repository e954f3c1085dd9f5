// Whole kernels. clang compiles this file as C against the library. nvcc compiles it as CUDA,
// against libdevice and again with the options that send CUDA's names to the library. Each kernel
// reads `count` floats between 0 and 1, and writes its results.
#include "device/kernel.h"

#ifdef __CUDACC__
#define STEP __device__ static inline
#define MATH(name) name##f
#ifdef NM_CUDA_NAMES
// CUDA has no names for these.
#include <nativemath.h>
STEP float geluf(float x) { return nm_gelu(x); }
STEP float softplusf(float x) { return nm_softplus(x); }
STEP float native_geluf(float x) { return nm_native_gelu(x); }
STEP float native_exp2f(float x) { return nm_native_exp2(x); }
STEP float native_exp2_fmaf(float x) { return nm_native_exp2_fma(x); }
#else
STEP float geluf(float x) { return 0.5f * x * (1.0f + erff(x * 0.70710678f)); }
STEP float softplusf(float x) { return x > 20.0f ? x : log1pf(expf(x)); }
STEP float native_geluf(float x) { return geluf(x); }
STEP float native_exp2f(float x) { return exp2f(x); }
STEP float native_exp2_fmaf(float x) { return exp2f(x); }
#endif
STEP float sine_and_cosine(float x, float *cosine) {
  float sine;
  sincospif(x, &sine, cosine);
  return sine;
}
#else
#include <prototypes.h>
#define STEP __attribute__((always_inline)) static inline
#define MATH(name) nm_##name##_f32
STEP float sine_and_cosine(float x, float *cosine) { return nm_sincospi_f32(x, cosine); }
#endif

#define WORKLOAD(name) NM_KERNEL void name(const float *in, float *out, unsigned count)

// The compute-bound kernels do this many evaluations for each float that they read.
enum { REPEATS = 32, TILE = 32 };

// A call option, priced at each of a ladder of strikes and expiries.
WORKLOAD(black_scholes) {
  const float rate = 0.02f, volatility = 0.3f;
  FOR_EACH_INDEX (i, count) {
    float spot = 50 + 100 * in[i], strike = 80, years = 0.25f + in[i], total = 0;
#pragma unroll 4
    for (int j = 0; j < REPEATS; j++, strike += 1, years += 0.0625f) {
      float inverse_spread = MATH(rsqrt)(years) * (1 / volatility);
      float drift = (rate + 0.5f * volatility * volatility) * years;
      float d1 = (MATH(log)(spot / strike) + drift) * inverse_spread;
      float d2 = d1 - volatility * volatility * years * inverse_spread;
      total += spot * MATH(normcdf)(d1) - strike * MATH(exp)(-rate * years) * MATH(normcdf)(d2);
    }
    out[i] = total;
  }
}

STEP float next_uniform(unsigned *state) {
  *state = *state * 1664525u + 1013904223u;
  return (float)(*state >> 8 | 1) * 0x1p-24f;
}

WORKLOAD(box_muller) {
  FOR_EACH_INDEX (i, count) {
    unsigned state = (unsigned)(in[i] * 0x1p32f);
    float total = 0;
#pragma unroll 4
    for (int j = 0; j < REPEATS; j++) {
      float radius = MATH(sqrt)(-2 * MATH(log)(next_uniform(&state))), cosine;
      float sine = sine_and_cosine(2 * next_uniform(&state), &cosine);
      total += radius * (sine + cosine);
    }
    out[i] = total;
  }
}

// The largest probability of a softmax over a tile of scores in registers, at many temperatures.
STEP void softmax_tiles(const float *in, float *out, unsigned count, int mixed) {
  FOR_EACH_INDEX (i, count / TILE) {
    float scores[TILE], top = 0, total = 0, scale = 1;
#pragma unroll
    for (int k = 0; k < TILE; k++) {
      scores[k] = in[i + k * (count / TILE)];
      top = MATH(fmax)(top, scores[k]);
    }
#pragma unroll 1
    for (int j = 0; j < REPEATS; j++, scale += 0.5f) {
      float sum = 0, shift = -top * scale;
#pragma unroll
      for (int k = 0; k < TILE; k++) {
        float x = scores[k] * scale + shift;
        sum += !mixed ? MATH(exp2)(x) : k % 4 ? MATH(native_exp2)(x) : MATH(native_exp2_fma)(x);
      }
      total += 1 / sum;
    }
    out[i] = total;
  }
}

WORKLOAD(softmax_tile) { softmax_tiles(in, out, count, 0); }
WORKLOAD(softmax_tile_native) { softmax_tiles(in, out, count, 1); }

// A layer whose weights stay in registers: scale, bias, GELU and a weighted sum.
STEP void gelu_layer(const float *in, float *out, unsigned count, int native) {
  FOR_EACH_INDEX (i, count) {
    float x = 4 * in[i] - 2, total = 0;
#pragma unroll
    for (int j = 0; j < REPEATS; j++) {
      float activation = x * (0.5f + 0.05f * (float)j) + 0.25f;
      total += (native ? MATH(native_gelu)(activation) : MATH(gelu)(activation)) *
               (1.0f / (float)(j + 1));
    }
    out[i] = total;
  }
}

WORKLOAD(fused_gelu) { gelu_layer(in, out, count, 0); }
WORKLOAD(fused_gelu_native) { gelu_layer(in, out, count, 1); }

// One evaluation for eight bytes moved: the memory sets the pace.
typedef struct __attribute__((aligned(16))) {
  float lanes[4];
} Four;

WORKLOAD(memory_bound_gelu) {
  FOR_EACH_INDEX (i, count / 4) {
    Four values = ((const Four *)in)[i];
#pragma unroll
    for (int k = 0; k < 4; k++)
      values.lanes[k] = MATH(native_gelu)(8 * values.lanes[k] - 4);
    ((Four *)out)[i] = values;
  }
}

// The kernels below keep a tile in registers, so the registers that a function needs count too.
typedef enum { TANH, GELU, SOFTPLUS, LOG, SIN, POW } Inner;

// A score with a cap, a gate, or a bias by the distance between its two tokens.
STEP float modified(Inner inner, float score, float distance) {
  switch (inner) {
  case TANH: return 4 * MATH(tanh)(0.25f * score);
  case GELU: return MATH(gelu)(score);
  case SOFTPLUS: return MATH(softplus)(score);
  case LOG: return score - MATH(log)(1 + 0.1f * distance);
  case SIN: return score + MATH(sin)(0.1f * distance);
  default: return score - MATH(pow)(1 + distance, 0.3f);
  }
}

enum { FEATURES = 32, KEYS = 64, KEY_TILE = 8 };

// One query against keys and values that all threads share, with a running softmax.
STEP void attention(const float *in, float *out, unsigned count, Inner inner) {
  const Four *keys = (const Four *)in, *values = keys + KEYS * FEATURES / 4;
  FOR_EACH_INDEX (i, count / FEATURES) {
    float query[FEATURES], sums[FEATURES] = {0}, top = -1e30f, total = 0, result = 0;
#pragma unroll
    for (int f = 0; f < FEATURES; f++)
      query[f] = in[i + f * (count / FEATURES)] - 0.5f;
#pragma unroll 1
    for (int first = 0; first < KEYS; first += KEY_TILE) {
      float scores[KEY_TILE] = {0}, last_top = top;
#pragma unroll
      for (int k = 0; k < KEY_TILE; k++) {
#pragma unroll
        for (int f = 0; f < FEATURES; f++)
          scores[k] += query[f] * keys[(first + k) * (FEATURES / 4) + f / 4].lanes[f % 4];
        scores[k] = modified(inner, scores[k], MATH(fabs)((float)((int)(i % 4096) - first - k)));
        top = MATH(fmax)(top, scores[k]);
      }
      float shrink = MATH(exp2)(last_top - top);
      total *= shrink;
#pragma unroll
      for (int f = 0; f < FEATURES; f++)
        sums[f] *= shrink;
#pragma unroll
      for (int k = 0; k < KEY_TILE; k++) {
        float weight = MATH(exp2)(scores[k] - top);
        total += weight;
#pragma unroll
        for (int f = 0; f < FEATURES; f++)
          sums[f] += weight * values[(first + k) * (FEATURES / 4) + f / 4].lanes[f % 4];
      }
    }
#pragma unroll
    for (int f = 0; f < FEATURES; f++)
      result += sums[f];
    out[i] = result / total;
  }
}

enum { SIDE = 8, DEPTH = 32, PRODUCTS = SIDE * SIDE };

// A thread's tile of a matrix product, with the function as its epilogue.
STEP void matmul(const float *in, float *out, unsigned count, Inner inner) {
  const Four *fours = (const Four *)in;
  FOR_EACH_INDEX (i, count / PRODUCTS) {
    const Four *rows = fours + 2ull * (i % 256), *columns = fours + 2ull * (i / 256);
    float tile[PRODUCTS] = {0};
#pragma unroll 2
    for (int k = 0; k < DEPTH; k++, rows += 512, columns += 512) {
      Four a[2] = {rows[0], rows[1]}, b[2] = {columns[0], columns[1]};
#pragma unroll
      for (int j = 0; j < PRODUCTS; j++)
        tile[j] += a[j / SIDE / 4].lanes[j / SIDE % 4] * b[j % SIDE / 4].lanes[j % 4];
    }
#pragma unroll
    for (int j = 0; j < PRODUCTS; j++) {
      // The sums lie about DEPTH / 4.
      float s = tile[j] - 0.25f * DEPTH;
      out[i + j * (count / PRODUCTS)] = modified(inner, s, s * s);
    }
  }
}

WORKLOAD(attention_tanh) { attention(in, out, count, TANH); }
WORKLOAD(attention_gelu) { attention(in, out, count, GELU); }
WORKLOAD(attention_softplus) { attention(in, out, count, SOFTPLUS); }
WORKLOAD(attention_log) { attention(in, out, count, LOG); }
WORKLOAD(attention_sin) { attention(in, out, count, SIN); }
WORKLOAD(attention_pow) { attention(in, out, count, POW); }
WORKLOAD(matmul_tanh) { matmul(in, out, count, TANH); }
WORKLOAD(matmul_gelu) { matmul(in, out, count, GELU); }
WORKLOAD(matmul_softplus) { matmul(in, out, count, SOFTPLUS); }
WORKLOAD(matmul_log) { matmul(in, out, count, LOG); }
WORKLOAD(matmul_sin) { matmul(in, out, count, SIN); }
WORKLOAD(matmul_pow) { matmul(in, out, count, POW); }
