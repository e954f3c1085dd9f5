#include "common/support.h"

#include <errno.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fflush(stdout);
  fprintf(stderr, "%s: ", program_invocation_short_name);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  exit(2);
}

void *allocate(size_t count, size_t size) {
  void *memory = calloc(count, size);
  if (!memory)
    fail("out of memory");
  return memory;
}

Text text(const char *format, ...) {
  Text result;
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(result.chars, sizeof result.chars, format, arguments);
  va_end(arguments);
  if (length >= (int)sizeof result.chars)
    fail("a name is longer than %zu characters", sizeof result.chars - 1);
  return result;
}

const char *program_folder(void) {
  static const char *folder;
  if (!folder)
    folder = dirname(realpath("/proc/self/exe", NULL));
  return folder;
}

uint64_t parse_count(const char *option, const char *value, uint64_t least, uint64_t most) {
  char *end;
  long double count = strtold(value, &end);
  if (end == value || *end || !(count >= least && count <= most) || count != (uint64_t)count)
    fail("%s takes a whole number from %lu to %lu, not '%s'", option, least, most, value);
  return (uint64_t)count;
}

static struct {
  const char *path;
  char *contents;
  size_t size;
  bool has_results;
} json;

FILE *start_json(const char *path, const char *tool, const char *device) {
  Text folder = text("%s", path);
  struct stat status;
  if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
    fail("cannot write %s: it is not a regular file", path);
  if (access(dirname(folder.chars), W_OK) != 0)
    fail("cannot write %s: %s", path, strerror(errno));
  json.path = path;
  FILE *file = open_memstream(&json.contents, &json.size);
  fprintf(file, "{\"version\": 1, \"tool\": \"%s\", \"device\": \"%s\", \"results\": [", tool,
          device);
  return file;
}

void start_json_result(FILE *file) {
  fputs(json.has_results ? ",\n" : "\n", file);
  json.has_results = true;
}

void finish_json(FILE *file) {
  fputs("\n]}\n", file);
  fclose(file);
  Text partial = text("%s.partial", json.path);
  FILE *output = fopen(partial.chars, "w");
  if (!output || fputs(json.contents, output) < 0 || fclose(output) != 0 ||
      rename(partial.chars, json.path) != 0) {
    int cause = errno;
    remove(partial.chars);
    fail("cannot write %s: %s", json.path, strerror(cause));
  }
}
