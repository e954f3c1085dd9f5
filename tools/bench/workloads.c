// Times the kernels of device/workloads.c, and checks that all sides computed the same thing.
#include "bench/bench.h"

#include <math.h>
#include <stdlib.h>

// The input is several times the largest cache.
enum { COUNT = 1 << 26, COMPARED = 1 << 12, BLOCKS = 1 << 13 };

static void *random_inputs(void) {
  float *values = allocate(COUNT, sizeof *values);
  for (size_t i = 0; i < COUNT; i++)
    values[i] = (float)(scramble(i + 1) >> 40) * 0x1p-24f;
  void *device = gpu_allocate(COUNT * sizeof *values);
  gpu_upload(device, values, COUNT * sizeof *values);
  free(values);
  return device;
}

static Measurement run(const char *path, const char *name, void *in, void *out, float *results) {
  GpuKernel kernel = gpu_kernel(path, name);
  if (!kernel.function)
    fail("%s has no kernel %s", path, name);
  for (int i = 0; i < COMPARED; i++)
    results[i] = NAN;
  gpu_upload(out, results, COMPARED * sizeof *results);
  unsigned count = COUNT;
  double seconds = median_seconds(&kernel, BLOCKS, (void *[]){&in, &out, &count});
  gpu_download(results, out, COMPARED * sizeof *results);
  return (Measurement){.speed = COUNT / seconds * 1e-9,
                       .registers = kernel.registers,
                       .stack_bytes = kernel.stack_bytes,
                       .code_bytes = gpu_code_bytes(path, name)};
}

void time_workloads(FILE *json) {
  static const char *const names[] = {
      "black_scholes",  "box_muller",         "softmax_tile",      "softmax_tile_native",
      "fused_gelu",     "fused_gelu_native",  "memory_bound_gelu", "attention_tanh",
      "attention_gelu", "attention_softplus", "attention_log",     "attention_sin",
      "attention_pow",  "matmul_tanh",        "matmul_gelu",       "matmul_softplus",
      "matmul_log",     "matmul_sin",         "matmul_pow"};
  const Text paths[SIDE_COUNT] = {[OWN] = kernel_path("workloads", true),
                                  [LIBDEVICE] = kernel_path("peers/workloads", false),
                                  [NVCC] = kernel_path("peers/nvcc-workloads", false)};
  void *in = random_inputs(), *out = gpu_allocate(COUNT * sizeof(float));
  for (size_t w = 0; w < sizeof names / sizeof names[0]; w++) {
    static float ours[COMPARED], theirs[COMPARED];
    Measurement measurements[SIDE_COUNT] = {run(paths[OWN].chars, names[w], in, out, ours)};
    for (Side side = OWN + 1; side < SIDE_COUNT; side++) {
      if (!paths[side].chars[0])
        continue;
      measurements[side] = run(paths[side].chars, names[w], in, out, theirs);
      for (int i = 0; i < COMPARED; i++)
        if (!(fabsf(ours[i] - theirs[i]) <= 1e-3f * fmaxf(fabsf(theirs[i]), 1)))
          fail("%s gives %g where %s gives %g", names[w], ours[i], side_names[side], theirs[i]);
    }
    report(json, names[w], "f32", measurements);
  }
}
