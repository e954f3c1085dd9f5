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
    sample_arguments(entry, sampling.seed, first + i, arguments);
    for (int k = 0; k < entry->contract.input_count; k++)
      inputs[k * count + i] = arguments[k];
  }
  return count;
}

// Whether the build's caller has given up its claim to a right result for such a value.
static bool is_waived(const Entry *entry, const Build *build, Format format, uint64_t bits) {
  if (!is_floating(format))
    return false;
  uint64_t magnitude = bits & ~sign_mask(format);
  if (build->finite_only && magnitude >= infinity_bits(format))
    return true;
  // The host's mode flushes doubles too. Rounding can lift a subnormal to the least normal number.
  bool is_correctly_rounded = __builtin_strncmp(entry->name, "cr_", 3) == 0;
  bool may_flush =
      (format == FORMAT_F32 && !is_correctly_rounded) || (format == FORMAT_F64 && !build->on_gpu);
  return build->flushes && may_flush && magnitude != 0 &&
         magnitude <= 1ull << fraction_width(format);
}

static bool may_differ(const Entry *entry, const Build *build, unsigned i, unsigned count) {
  const Contract *contract = &entry->contract;
  bool waived = false;
  for (int k = 0; k < contract->input_count; k++)
    waived |= is_waived(entry, build, contract->inputs[k], inputs[k * count + i]);
  for (int k = 0; k < contract->output_count; k++)
    waived |= is_waived(entry, build, contract->outputs[k], expected[k * count + i]);
  return waived;
}

static void compare_batch(Findings *findings, const Build *build, int width, unsigned count) {
  const Contract *contract = &findings->entry->contract;
  findings->compared += count;
  for (unsigned j = 0; j < contract->output_count * count && !findings->fault.chars[0]; j++) {
    unsigned i = j % count;
    Format format = contract->outputs[j / count];
    if (canonical(format, outputs[j]) == canonical(format, expected[j]) ||
        may_differ(findings->entry, build, i, count))
      continue;
    uint64_t arguments[MAX_INPUTS] = {0};
    for (int k = 0; k < contract->input_count; k++)
      arguments[k] = inputs[k * count + i];
    findings->fault =
        text("at %s, width %d of the build '%s' gives %s for %s",
             format_arguments(contract, arguments).chars, width, build->name,
             format_value(format, outputs[j]).chars, format_value(format, expected[j]).chars);
  }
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
