#include "bench/bench.h"

void print_heading(void) {
  printf(
      "%s: 10^9 results a second with random lanes (neighbouring lanes), then registers, stack\n"
      "bytes and code bytes. A peer's figures follow this library's speed over that peer's.\n"
      "Under a row are its speeds on inputs as programs have them, and those over libdevice's.\n",
      gpu_name());
}

static void print_real_speeds(const Measurement *own, const Measurement *peer) {
  for (int set = 0; own->real_inputs[set].use; set++) {
    printf("%s %s %.1f", set ? ";" : "   ", own->real_inputs[set].use, own->real_speeds[set]);
    if (peer->real_inputs)
      printf(" %.2fx", own->real_speeds[set] / peer->real_speeds[set]);
  }
  putchar('\n');
}

static void write_real_speeds(FILE *json, const Measurement *measurement) {
  fputs("\"real_speeds\": {", json);
  for (int set = 0; measurement->real_inputs[set].use; set++)
    fprintf(json, "%s\"%s\": %.5g", set ? ", " : "", measurement->real_inputs[set].use,
            measurement->real_speeds[set]);
  fputs("}, ", json);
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
  if (measurements[OWN].real_inputs)
    print_real_speeds(&measurements[OWN], &measurements[LIBDEVICE]);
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
    if (m->real_inputs)
      write_real_speeds(json, m);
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
