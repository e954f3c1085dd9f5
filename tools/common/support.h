// Errors, memory, text and files, for the checker and the benchmark.
#pragma once

#include <stdint.h>
#include <stdio.h>

// Prints one line and exits with status 2.
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

void *allocate(size_t count, size_t size);

typedef struct {
  char chars[4096];
} Text;

Text text(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The folder of the running program, which also holds its kernels.
const char *program_folder(void);

uint64_t parse_count(const char *option, const char *value, uint64_t least, uint64_t most);

// Starts a JSON report, as an object whose "results" array is left open. The file appears under
// its name only when finish_json has closed it, so an interrupted run leaves an older one whole.
FILE *start_json(const char *path, const char *tool, const char *device);
void start_json_result(FILE *file);
void finish_json(FILE *file);
