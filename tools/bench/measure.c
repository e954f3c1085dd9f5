#include "bench/bench.h"
#include "device/timing_layout.h"

#include <math.h>
#include <unistd.h>

const char *const side_names[SIDE_COUNT] = {"nativemath",       "instruction", "libdevice",
                                            "libdevice_double", "libclc",      "nvcc",
                                            "thrust",           "cuda_std"};

enum { LEAST_TURNS = 4, BLOCKS_PER_MULTIPROCESSOR = 48 };
static const double target_seconds = 1.5e-3;

Text kernel_path(const char *name, bool required) {
  Text path = text("%s/bench/%s.ptx", program_folder(), name);
  if (access(path.chars, R_OK) == 0)
    return path;
  if (required)
    fail("%s is missing; `cmake --build build --target gpu-kernels` makes it", path.chars);
  return text("%s", "");
}

double median_seconds(const GpuKernel *kernel, unsigned blocks, void **parameters) {
  // An idle GPU runs at a low clock.
  static double warmed;
  while (warmed < 0.3)
    warmed += gpu_time(kernel, blocks, parameters);
  double a = gpu_time(kernel, blocks, parameters), b = gpu_time(kernel, blocks, parameters);
  return fmax(fmin(a, b), fmin(fmax(a, b), gpu_time(kernel, blocks, parameters)));
}

static double speed_of(const GpuKernel *kernel, void *inputs, size_t results_per_turn) {
  unsigned blocks = BLOCKS_PER_MULTIPROCESSOR * gpu_multiprocessors(), turns = LEAST_TURNS;
  uint64_t zero = 0;
  void *parameters[] = {&inputs, &inputs, &turns, &zero};
  for (int attempt = 0; attempt < 2; attempt++)
    turns =
        (unsigned)fmax(LEAST_TURNS, turns * target_seconds / gpu_time(kernel, blocks, parameters));
  double results = (double)blocks * GPU_BLOCK_SIZE * turns * (double)results_per_turn;
  return results / median_seconds(kernel, blocks, parameters) * 1e-9;
}

static void time_real_inputs(const Entry *entry, const GpuKernel *kernels, void *inputs,
                             Measurement *measurements) {
  static const Side sides[] = {OWN, LIBDEVICE, NVCC};
  for (int set = 0; entry->real_inputs[set].use; set++) {
    upload_real_inputs(inputs, entry, &entry->real_inputs[set]);
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
      if (!kernels[sides[i]].function)
        continue;
      Measurement *measurement = &measurements[sides[i]];
      measurement->real_inputs = entry->real_inputs;
      measurement->real_speeds[set] =
          speed_of(&kernels[sides[i]], inputs, entry->timed_calls * lanes_of(entry));
    }
  }
}

void time_function(const Entry *entry, Measurement measurements[SIDE_COUNT]) {
  GpuKernel kernels[SIDE_COUNT] = {0};
  for (Side side = OWN; side < SIDE_COUNT; side++) {
    Text path = side == OWN ? kernel_path(entry->module, true)
                            : kernel_path(text("peers/%s", side_names[side]).chars, false);
    Text name = text("%s_%s_%s", side_names[side], entry->name, entry->type);
    if (path.chars[0])
      kernels[side] = gpu_kernel(path.chars, name.chars);
    if (kernels[side].function)
      measurements[side] = (Measurement){.registers = kernels[side].registers,
                                         .stack_bytes = kernels[side].stack_bytes,
                                         .code_bytes = gpu_code_bytes(path.chars, name.chars)};
  }
  static void *inputs;
  inputs = inputs ?: gpu_allocate((size_t)MAX_INPUTS * TIMING_ROW_BYTES);
  for (int neighbouring = 0; neighbouring < 2; neighbouring++) {
    upload_usual_inputs(inputs, entry, neighbouring);
    for (Side side = OWN; side < SIDE_COUNT; side++)
      if (kernels[side].function)
        *(neighbouring ? &measurements[side].neighbouring_speed : &measurements[side].speed) =
            speed_of(&kernels[side], inputs, entry->timed_calls * lanes_of(entry));
  }
  time_real_inputs(entry, kernels, inputs, measurements);
}
