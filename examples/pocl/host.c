// Runs math.cl on PoCL's CPU device, and compares each result's bits with libnativemath's.
//   cc host.c $(pkg-config --cflags --libs nativemath) -lOpenCL
//   nativemath overlay pocl && . nativemath-pocl/environment.sh && ./a.out "$(cat math.cl)"
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <nativemath.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ITEMS = 64, LANES = 16, ROWS = 5 };

typedef struct {
  float rows[ITEMS][ROWS][LANES];
  int integers[ITEMS][2][LANES];
} Results;

static float inputs[ITEMS][LANES];
static Results found, expected;

static void check(cl_int status, const char *step) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s failed with OpenCL status %d\n", step, status);
    exit(2);
  }
}

static void run_on_device(const char *source) {
  cl_platform_id platform;
  cl_device_id device;
  cl_int status;
  check(clGetPlatformIDs(1, &platform, NULL), "finding a platform");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL), "finding a CPU device");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
  check(clBuildProgram(program, 1, &device, "", NULL, NULL), "building the kernel");
  cl_kernel kernel = clCreateKernel(program, "evaluate", &status);

  void *arrays[] = {inputs, found.rows, found.integers};
  size_t sizes[] = {sizeof inputs, sizeof found.rows, sizeof found.integers};
  cl_mem buffers[3];
  for (int i = 0; i < 3; i++) {
    buffers[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizes[i], arrays[i], &status);
    check(clSetKernelArg(kernel, i, sizeof(cl_mem), (void *)&buffers[i]), "setting an argument");
  }
  size_t items = ITEMS, group = 1;
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &group, 0, NULL, NULL), "running");
  for (int i = 1; i < 3; i++)
    check(clEnqueueReadBuffer(queue, buffers[i], CL_TRUE, 0, sizes[i], arrays[i], 0, NULL, NULL),
          "reading the results");
}

static void run_on_host(int item, int lane) {
  float x = inputs[item][lane];
  float(*rows)[LANES] = expected.rows[item];
  rows[0][lane] = nm_frexp_f32(x, &expected.integers[item][0][lane]);
  rows[1][lane] = nm_ldexp_f32(x, -130);
  if (lane < 8)
    rows[2][lane] = nm_modf_f32(x, &rows[2][lane + 8]);
  rows[3][lane] = nm_remquo_f32(x, 0.01f, &expected.integers[item][1][lane]);
  rows[4][lane] = nm_tgamma_f32(x);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s \"$(cat math.cl)\"\n", argv[0]);
    return 2;
  }
  for (int i = 0; i < ITEMS * LANES; i++) {
    inputs[i / LANES][i % LANES] = ((float)i + 0.3f) / 32 - 10;
    run_on_host(i / LANES, i % LANES);
  }
  run_on_device(argv[1]);
  int differs = memcmp((const char *)&found, (const char *)&expected, sizeof found) != 0;
  puts(differs ? "the results differ from nativemath's" : "every result has nativemath's bits");
  return differs;
}
