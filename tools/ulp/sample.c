#include "device/sweep.h"
#include "ulp/checks.h"
#include "ulp/inputs.h"

static uint64_t inputs[MAX_INPUTS * BATCH_SIZE];
static uint64_t expected[MAX_OUTPUTS * BATCH_SIZE], outputs[MAX_OUTPUTS * BATCH_SIZE];

static unsigned fill_batch(const Entry *entry, Sampling sampling, uint64_t first) {
  uint64_t total = sample_size(entry, sampling.count);
  unsigned count = total - first < BATCH_SIZE ? (unsigned)(total - first) : BATCH_SIZE;
  show_progress(entry, "sampling", (double)first / (double)total);
#pragma omp parallel for schedule(dynamic, 4096)
  for (unsigned i = 0; i < count; i++) {
    uint64_t arguments[MAX_INPUTS];
    sample_arguments(entry, sampling, first + i, arguments);
    for (int k = 0; k < entry->contract.input_count; k++)
      inputs[k * count + i] = arguments[k];
  }
  return count;
}

static bool is_not_finite(Format format, uint64_t bits) {
  return is_floating(format) && (bits & ~sign_mask(format)) >= infinity_bits(format);
}

// Rounding can lift a subnormal to the least normal number.
static bool is_flushable(Format format, uint64_t bits) {
  return is_subnormal(format, bits) ||
         (is_floating(format) && (bits & ~sign_mask(format)) == 1ull << fraction_width(format));
}

// Whether an argument or an expected result of call i is of some kind.
static bool involves(bool (*is_of_kind)(Format, uint64_t), const Contract *contract, unsigned i,
                     unsigned count) {
  bool found = false;
  for (int k = 0; k < contract->input_count; k++)
    found |= is_of_kind(contract->inputs[k], inputs[k * count + i]);
  for (int k = 0; k < contract->output_count; k++)
    found |= is_of_kind(contract->outputs[k], expected[k * count + i]);
  return found;
}

static bool has_expected_bits(const Contract *contract, unsigned i, unsigned count) {
  bool same = true;
  for (int k = 0; k < contract->output_count; k++)
    same &= canonical(contract->outputs[k], outputs[k * count + i]) ==
            canonical(contract->outputs[k], expected[k * count + i]);
  return same;
}

static void report_difference(Findings *findings, const Build *build, int width, unsigned i,
                              unsigned count) {
  const Contract *contract = &findings->entry->contract;
  uint64_t arguments[MAX_INPUTS] = {0};
  for (int k = 0; k < contract->input_count; k++)
    arguments[k] = inputs[k * count + i];
  int k = contract->output_count - 1;
  if (canonical(contract->outputs[k], outputs[k * count + i]) ==
      canonical(contract->outputs[k], expected[k * count + i]))
    k = 0;
  findings->fault = text("at %s, width %d of the build '%s' gives %s for %s",
                         format_arguments(contract, arguments).chars, width, build->name,
                         format_value(contract->outputs[k], outputs[k * count + i]).chars,
                         format_value(contract->outputs[k], expected[k * count + i]).chars);
}

// Hands some of the batch's calls to MPFR.
static void judge_calls(Findings *findings, const unsigned *calls, unsigned chosen,
                        unsigned count) {
  static uint64_t arguments[MAX_INPUTS * BATCH_SIZE], results[MAX_OUTPUTS * BATCH_SIZE];
  const Contract *contract = &findings->entry->contract;
  for (unsigned j = 0; j < chosen; j++) {
    for (int k = 0; k < contract->input_count; k++)
      arguments[k * chosen + j] = inputs[k * count + calls[j]];
    for (int k = 0; k < contract->output_count; k++)
      results[k * chosen + j] = outputs[k * count + calls[j]];
  }
  judge_batch(findings, arguments, results, chosen);
}

// Flushing may change a call that has a subnormal argument or result. On the host it reaches the
// steps between too, and so any call. A changed result must be flushed or right.
static void compare_batch(Findings *findings, const Build *build, int width, unsigned count) {
  static unsigned changed[BATCH_SIZE];
  unsigned changed_count = 0;
  const Contract *contract = &findings->entry->contract;
  findings->compared += count;
  for (unsigned i = 0; i < count && !findings->fault.chars[0]; i++) {
    if (has_expected_bits(contract, i, count) ||
        (build->finite_only && involves(is_not_finite, contract, i, count)))
      continue;
    if (findings->may_flush && (!build->on_gpu || involves(is_flushable, contract, i, count)))
      changed[changed_count++] = i;
    else
      report_difference(findings, build, width, i, count);
  }
  judge_calls(findings, changed, changed_count, count);
}

static void check_vector_forms(Findings *findings, const Build *build, unsigned count) {
  static const int widths[] = {2, 3, 4, 8, 16};
  for (size_t w = 0; w < sizeof widths / sizeof widths[0]; w++) {
    Kernel evaluator = find_evaluator(build, findings->entry, widths[w]);
    for (unsigned turn = 0; kernel_exists(&evaluator) && turn < 2; turn++) {
      evaluate(&evaluator, &findings->entry->contract, inputs, outputs, count, turn);
      if (findings->entry->lanes_may_differ)
        judge_batch(findings, inputs, outputs, count);
      else
        compare_batch(findings, build, widths[w], count);
    }
  }
}

void check_sample(Findings *findings, const Build *build, Sampling sampling) {
  const Entry *entry = findings->entry;
  Kernel scalar = find_evaluator(build, entry, 1);
  sampling.count /= (uint64_t)entry->thinning;
  for (uint64_t first = 0; first < sample_size(entry, sampling.count); first += BATCH_SIZE) {
    unsigned count = fill_batch(entry, sampling, first);
    evaluate(&scalar, &entry->contract, inputs, expected, count, 0);
    judge_batch(findings, inputs, expected, count);
    check_vector_forms(findings, build, count);
  }
  if (findings->sampled == 0)
    findings->fault = text("no input was inside the domain");
  if (samples_every_input(entry)) {
    findings->has_hash = true;
    for (unsigned i = 0; i < 1 << 16; i++)
      findings->hash += hash_term((uint32_t)inputs[i], entry->contract.outputs[0], expected[i]);
  }
}

void check_same_bits(Findings *findings, const Build *build, const Build *baseline,
                     Sampling sampling) {
  const Entry *entry = findings->entry;
  Kernel standard = find_evaluator(baseline, entry, 1), scalar = find_evaluator(build, entry, 1);
  for (uint64_t first = 0; first < sample_size(entry, sampling.count); first += BATCH_SIZE) {
    unsigned count = fill_batch(entry, sampling, first);
    evaluate(&standard, &entry->contract, inputs, expected, count, 0);
    evaluate(&scalar, &entry->contract, inputs, outputs, count, 0);
    compare_batch(findings, build, 1, count);
    if (!entry->lanes_may_differ)
      check_vector_forms(findings, build, count);
  }
}
