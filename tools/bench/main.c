// nativemath-bench: times the library's functions on an NVIDIA GPU or the host, beside their peers.
#include "bench/bench.h"
#include "bench/host/host.h"

#include <getopt.h>

static const char usage[] =
    "usage: nativemath bench [OPTION...] [FUNCTION | @FAMILY]...\n"
    "Times functions on the NVIDIA GPU beside the bare instruction, libdevice and libclc.\n"
    "The column nvcc is this library again, through nvcc on unchanged CUDA kernels.\n"
    "The 16-bit types are timed in pairs, and the complex ones beside thrust and cuda::std.\n"
    "\n"
    "  --type LIST   only these of f16,bf16,f32,f64,c64,c128\n"
    "  --workloads   time whole kernels instead: pricing, softmax, GELU, attention, matmul\n"
    "  --json FILE   also write the results as JSON\n"
    "\n"
    "  --host        time the host library instead: scalar calls beside glibc's, and array loops\n"
    "                beside libmvec's and SLEEF's. Without names it takes the 44 headline "
    "functions\n"
    "  --pocl PREFIX --overlay FOLDER\n"
    "                with --host, also time OpenCL kernels on that PoCL and on its overlay\n";

static void time_functions(const Selection *selection, FILE *json) {
  for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
    if (!is_selected(selection, entry))
      continue;
    Measurement measurements[SIDE_COUNT] = {0};
    time_function(entry, measurements);
    report(json, entry->name, entry->type, measurements);
  }
}

int main(int argc, char **argv) {
  static const struct option known[] = {{"type", 1, NULL, 't'}, {"workloads", 0, NULL, 'w'},
                                        {"json", 1, NULL, 'j'}, {"host", 0, NULL, 'H'},
                                        {"pocl", 1, NULL, 'p'}, {"overlay", 1, NULL, 'o'},
                                        {"help", 0, NULL, 'h'}, {0}};
  Selection selection = {0};
  const char *json_path = NULL;
  HostOptions host = {0};
  bool workloads = false, on_host = false;
  for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
    switch (option) {
    case 't': selection.types = optarg; break;
    case 'w': workloads = true; break;
    case 'j': json_path = optarg; break;
    case 'H': on_host = true; break;
    case 'p': host.pocl = optarg; break;
    case 'o': host.overlay = optarg; break;
    case 'h': fputs(usage, stdout); return 0;
    default: return 2;
    }
  }
  selection.names = argv + optind;
  selection.name_count = argc - optind;
  validate_selection(&selection);
  if (workloads && (selection.name_count || selection.types))
    fail("--workloads takes no function or type");
  if (workloads && on_host)
    fail("--workloads is for the GPU; leave out --host");
  if ((host.pocl || host.overlay) && !(host.pocl && host.overlay && on_host))
    fail("--pocl and --overlay go together, and with --host");
  if (on_host) {
    host.json_path = json_path;
    time_host(&selection, &host);
    return 0;
  }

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
