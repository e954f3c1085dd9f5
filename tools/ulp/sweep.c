// Drives the kernels of device/sweep.c, and hands their suspects and worst inputs to MPFR.
#include "device/sweep.h"

#include "ulp/checks.h"

#include <math.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>

// A host batch fits the cache; a GPU batch fills the chip.
enum { HOST_BATCH = 1 << 11, GPU_BATCH = 1 << 24 };

// No double function that serves as a screen errs by this many of its own ULP.
enum { SCREEN_ERROR = 64 };

typedef struct {
  Kernel fill, hash, compare, judge, scalar, pair, screen;
  Format format;
} Kernels;

bool can_sweep(const Entry *entry) {
  const Contract *contract = &entry->contract;
  for (int k = 0; k < contract->input_count; k++)
    if (contract->inputs[k] != contract->format)
      return false;
  return contract->input_count * format_width(contract->format) == 32;
}

static void find_screen(Kernels *kernels, Sweep *sweep, const Entry *entry, const Build *baseline) {
  if (!strncmp(entry->screen, "screen_", strlen("screen_"))) {
    kernels->screen = require_kernel(baseline, "screens", entry->screen);
    return;
  }
  const Entry *screen = find_entry(entry->screen, "f64");
  if (!screen)
    fail("%s cannot be swept: its screen, %s, has no double form", entry->name, entry->screen);
  kernels->screen = find_evaluator(baseline, screen, 1);
  if (is_exact(entry->contract.clauses) && !is_exact(screen->contract.clauses))
    sweep->boundary_margin = ldexp(SCREEN_ERROR, fraction_width(kernels->format) - 52);
}

static void run_batch(const Kernels *kernels, Sweep *sweep, uint64_t *work, size_t count,
                      unsigned first) {
  uint64_t *inputs = work + ROW_INPUTS * count, *other = work + ROW_OTHER_OUTPUTS * count;
  run_kernel(&kernels->fill, sweep, work, count, first);
  run_kernel(&kernels->scalar, inputs, work + ROW_OUTPUTS * count, count, 0);
  run_kernel(&kernels->hash, sweep, work, count, first);
  if (!kernel_exists(&kernels->screen))
    return;
  for (unsigned turn = 0; kernel_exists(&kernels->pair) && turn < 2; turn++) {
    run_kernel(&kernels->pair, inputs, other, count, turn);
    run_kernel(&kernels->compare, sweep, work, count, first);
  }
  run_kernel(&kernels->screen, work + ROW_WIDE_INPUTS * count, other, count, kernels->format);
  run_kernel(&kernels->judge, sweep, work, count, first);
}

static void run_on_host(const Entry *entry, const Kernels *kernels, Sweep *sweep, uint64_t total) {
#pragma omp parallel for schedule(dynamic, 16)
  for (uint64_t first = 0; first < total; first += HOST_BATCH) {
    uint64_t work[ROW_COUNT * HOST_BATCH];
    run_batch(kernels, sweep, work, HOST_BATCH, (unsigned)first);
    if (omp_get_thread_num() == 0)
      show_progress(entry, "sweeping", (double)first / (double)total);
  }
}

static void run_on_gpu(const Entry *entry, const Kernels *kernels, Sweep *sweep, uint64_t total) {
  static void *gpu_sweep, *work;
  if (!work) {
    gpu_sweep = gpu_allocate(sizeof *sweep);
    work = gpu_allocate(sizeof(uint64_t) * ROW_COUNT * GPU_BATCH);
  }
  gpu_upload(gpu_sweep, sweep, sizeof *sweep);
  for (uint64_t first = 0; first < total; first += GPU_BATCH) {
    run_batch(kernels, gpu_sweep, work, total < GPU_BATCH ? total : GPU_BATCH, (unsigned)first);
    show_progress(entry, "sweeping", (double)first / (double)total);
  }
  gpu_download(sweep, gpu_sweep, sizeof *sweep);
}

static void settle_with_mpfr(Findings *findings, const Kernel *scalar, const Sweep *sweep) {
  const Contract *contract = &sweep->contract;
  if (sweep->suspect_count > MAX_SUSPECTS)
    findings->fault = text("more than %d results disagree with the screen", MAX_SUSPECTS);
  size_t suspects = sweep->suspect_count < MAX_SUSPECTS ? sweep->suspect_count : MAX_SUSPECTS;
  size_t count = suspects + SWEEP_SLOT_COUNT;
  uint64_t *inputs = allocate((MAX_INPUTS + MAX_OUTPUTS) * count, sizeof *inputs);
  uint64_t *outputs = inputs + MAX_INPUTS * count;
  for (size_t i = 0; i < count; i++) {
    uint32_t input = i < suspects ? sweep->suspects[i] : (uint32_t)sweep->worst[i - suspects];
    for (int k = 0; k < contract->input_count; k++)
      inputs[k * count + i] = sweep_argument(contract, input, k);
  }
  evaluate(scalar, contract, inputs, outputs, count, 0);
  judge_batch(findings, inputs, outputs, count);
  free(inputs);
}

void check_sweep(Findings *findings, const Build *build, const Build *baseline, int bits,
                 bool hash_only) {
  const Entry *entry = findings->entry;
  Sweep *sweep = allocate(1, sizeof *sweep);
  sweep->contract = entry->contract;
  Kernels kernels = {.fill = require_kernel(baseline, "sweep", "sweep_fill"),
                     .hash = require_kernel(baseline, "sweep", "sweep_hash"),
                     .compare = require_kernel(baseline, "sweep", "sweep_compare"),
                     .judge = require_kernel(baseline, "sweep", "sweep_judge"),
                     .scalar = find_evaluator(build, entry, 1),
                     .pair = find_evaluator(build, entry, 2),
                     .format = entry->contract.format};
  if (!hash_only)
    find_screen(&kernels, sweep, entry, baseline);

  (build->on_gpu ? run_on_gpu : run_on_host)(entry, &kernels, sweep, 1ull << bits);

  findings->has_hash = true;
  findings->hash = sweep->hash;
  findings->swept = hash_only ? 1ull << bits : sweep->inside_domain;
  if (!hash_only)
    settle_with_mpfr(findings, &kernels.scalar, sweep);
  if (sweep->mismatch_count) {
    uint64_t arguments[MAX_INPUTS] = {sweep_argument(&entry->contract, sweep->mismatch, 0),
                                      sweep_argument(&entry->contract, sweep->mismatch, 1)};
    findings->fault = text("at %s, a pair's lane differs from the scalar result",
                           format_arguments(&entry->contract, arguments).chars);
  }
  free(sweep);
}
