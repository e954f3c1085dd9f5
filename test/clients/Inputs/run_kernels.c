// run_kernels MODULE THREADS OUTPUT_BYTES KERNEL... < input > outputs
// Runs each kernel(const void *input, void *output) of a PTX or cubin file on an NVIDIA GPU.
#include "common/gpu.h"
#include "common/support.h"

enum { MOST_BYTES = 1 << 24 };

int main(int argc, char **argv) {
  if (argc < 5)
    fail("usage: run_kernels MODULE THREADS OUTPUT_BYTES KERNEL... < input > outputs");
  unsigned threads = parse_count("THREADS", argv[2], GPU_BLOCK_SIZE, MOST_BYTES);
  size_t output_bytes = parse_count("OUTPUT_BYTES", argv[3], 1, MOST_BYTES);

  static char buffer[MOST_BYTES], zeros[MOST_BYTES];
  void *arrays[] = {gpu_allocate(MOST_BYTES), gpu_allocate(output_bytes)};
  gpu_upload(arrays[0], buffer, fread(buffer, 1, sizeof buffer, stdin));
  for (int i = 4; i < argc; i++) {
    GpuKernel kernel = gpu_kernel(argv[1], argv[i]);
    if (!kernel.function)
      fail("%s has no kernel %s", argv[1], argv[i]);
    gpu_upload(arrays[1], zeros, output_bytes);
    gpu_launch(&kernel, threads / GPU_BLOCK_SIZE, (void *[]){&arrays[0], &arrays[1]});
    gpu_download(buffer, arrays[1], output_bytes);
    fwrite(buffer, 1, output_bytes, stdout);
  }
}
