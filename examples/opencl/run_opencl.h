#pragma once

#include <stddef.h>

typedef struct {
  void *data;
  size_t bytes;
} Buffer;

// Runs a kernel of a PTX file through NVIDIA's OpenCL driver, and returns the device's name. Each
// buffer is copied to the device and back.
const char *run_through_opencl(const char *ptx, const char *name, size_t items,
                               const Buffer *buffers, int buffer_count);
