#include "bench/bench.h"

void print_heading(void) {
  printf("%s: 10^9 results a second with random lanes (neighbouring lanes), then registers, stack\n"
         "bytes and code bytes. A peer's figures follow this library's speed over that peer's.\n",
         gpu_name());
}

static void print_row(const char *name, const char *type, const Measurement *measurements) {
  printf("%-18s %-4s", name, type);
  for (Side side = OWN; side < SIDE_COUNT; side++) {
    const Measurement *m = &measurements[side];
    if (m->speed == 0)
      continue;
    if (side != OWN)
      printf(" | %5.2fx %s", measurements[OWN].speed / m->speed, side_names[side]);
    printf(" %6.1f", m->speed);
    if (m->neighbouring_speed > 0)
      printf(" (%4.0f)", m->neighbouring_speed);
    printf(" %3d %3d %5d", m->registers, m->stack_bytes, m->code_bytes);
  }
  putchar('\n');
  fflush(stdout);
}

static void write_row(FILE *json, const char *name, const char *type,
                      const Measurement *measurements) {
  start_json_result(json);
  fprintf(json, "{\"function\": \"%s\", \"type\": \"%s\"", name, type);
  for (Side side = OWN; side < SIDE_COUNT; side++) {
    const Measurement *m = &measurements[side];
    if (m->speed == 0)
      continue;
    fprintf(json, ", \"%s\": {\"speed\": %.5g, ", side_names[side], m->speed);
    if (m->neighbouring_speed > 0)
      fprintf(json, "\"neighbouring_speed\": %.5g, ", m->neighbouring_speed);
    fprintf(json, "\"registers\": %d, \"stack_bytes\": %d, \"code_bytes\": %d}", m->registers,
            m->stack_bytes, m->code_bytes);
  }
  fputc('}', json);
}

void report(FILE *json, const char *name, const char *type, const Measurement *measurements) {
  print_row(name, type, measurements);
  if (json)
    write_row(json, name, type, measurements);
}
