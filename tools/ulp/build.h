// A build of the library, as kernels that the checker can run on the host or on the GPU.
#pragma once

#include "common/gpu.h"
#include "common/registry.h"

typedef struct {
  // A name beside the program (host/NAME.so; gpu/NAME/ or gpu/NAME.ptx), or such a path.
  const char *name;
  bool on_gpu;
  // The build's caller promises that there are no infinities or NaNs, or flushes subnormals.
  bool finite_only, flushes;
} Build;

typedef struct {
  const Build *build;
  GpuKernel gpu;
  void (*host)(void *, void *, unsigned, unsigned);
} Kernel;

static inline bool kernel_exists(const Kernel *kernel) {
  return kernel->host || kernel->gpu.function;
}

// `module` names the PTX file; the host has all its kernels in one.
Kernel find_kernel(const Build *build, const char *module, const char *name);
Kernel require_kernel(const Build *build, const char *module, const char *name);

// The evaluator of an entry that takes `width` inputs a call. Only the scalar one must exist.
Kernel find_evaluator(const Build *build, const Entry *entry, int width);

// Every kernel takes two pointers into its device's memory, a count and one more number.
void run_kernel(const Kernel *kernel, void *first, void *second, unsigned count, unsigned extra);

enum { BATCH_SIZE = 1 << 19 };

// Runs an evaluator on at most BATCH_SIZE inputs in the host's memory.
void evaluate(const Kernel *evaluator, const Contract *contract, uint64_t *inputs,
              uint64_t *outputs, unsigned count, unsigned turn);

void set_skew(const Build *build, int skew);
