#pragma once

#include "common/gpu.h"
#include "common/registry.h"
#include "common/support.h"

// The library comes first, and the peers follow. NVCC is the library again: it times libdevice's
// kernels, compiled with the options that send CUDA's names here.
typedef enum {
  OWN,
  INSTRUCTION,
  LIBDEVICE,
  LIBDEVICE_DOUBLE,
  LIBCLC,
  NVCC,
  THRUST,
  CUDA_STD,
  SIDE_COUNT
} Side;
extern const char *const side_names[SIDE_COUNT];

// In 10^9 results a second. A side that lacks the function has speed 0.
typedef struct {
  double speed, neighbouring_speed;
  int registers, stack_bytes, code_bytes;
  // On each of the entry's real inputs, for the sides that are timed on them.
  const RealInputs *real_inputs;
  double real_speeds[MAX_REAL_INPUTS];
} Measurement;

// The path of a kernel file beside the program. A missing one is empty, or if required an error.
Text kernel_path(const char *name, bool required);

// The median time of three launches.
double median_seconds(const GpuKernel *kernel, unsigned blocks, void **parameters);

// The values that one call takes: a pair in the 16-bit types.
size_t lanes_of(const Entry *entry);

// Neighbouring inputs give a warp one narrow part of the range, so its lanes branch together.
void upload_usual_inputs(void *device, const Entry *entry, bool neighbouring);
void upload_real_inputs(void *device, const Entry *entry, const RealInputs *inputs);

void time_function(const Entry *entry, Measurement measurements[SIDE_COUNT]);

void print_heading(void);

// Prints a row and, if `json` is not NULL, writes it there.
void report(FILE *json, const char *name, const char *type, const Measurement *measurements);

// Times and reports the whole kernels of device/workloads.c.
void time_workloads(FILE *json);
