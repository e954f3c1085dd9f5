// nativemath-bench: times the library's functions on an NVIDIA GPU, beside their peers.
#include "bench/bench.h"

#include <getopt.h>

static const char usage[] =
    "usage: nativemath bench [OPTION...] [FUNCTION | @FAMILY]...\n"
    "Times functions on the NVIDIA GPU beside the bare instruction, libdevice and libclc.\n"
    "The 16-bit types are timed in pairs.\n"
    "\n"
    "  --type LIST   only these of f16,bf16,f32,f64\n"
    "  --workloads   time whole kernels instead: pricing, random numbers, softmax, GELU\n"
    "  --json FILE   also write the results as JSON\n";

static void time_functions(const Selection *selection, FILE *json) {
  for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
    if (!is_selected(selection, entry))
      continue;
    Measurement measurements[SIDE_COUNT] = {0};
    time_function(entry, measurements);
    report(json, entry->name, type_name(entry->contract.format), measurements);
  }
}

int main(int argc, char **argv) {
  static const struct option known[] = {{"type", 1, NULL, 't'},
                                        {"workloads", 0, NULL, 'w'},
                                        {"json", 1, NULL, 'j'},
                                        {"help", 0, NULL, 'h'},
                                        {0}};
  Selection selection = {0};
  const char *json_path = NULL;
  bool workloads = false;
  for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
    switch (option) {
    case 't': selection.types = optarg; break;
    case 'w': workloads = true; break;
    case 'j': json_path = optarg; break;
    case 'h': fputs(usage, stdout); return 0;
    default: return 2;
    }
  }
  selection.names = argv + optind;
  selection.name_count = argc - optind;
  validate_selection(&selection);
  if (workloads && (selection.name_count || selection.types))
    fail("--workloads takes no function or type");

  FILE *json = json_path ? start_json(json_path, "bench", gpu_name()) : NULL;
  print_heading();
  if (workloads)
    time_workloads(json);
  else
    time_functions(&selection, json);
  if (json)
    finish_json(json);
  return 0;
}
