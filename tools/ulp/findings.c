#include "ulp/findings.h"

#include "ulp/reference.h"

typedef long double Real;
#include "common/judge.h"

static void keep_worse(Sample *worst, Sample sample, double error) {
  if (error > worst->error) {
    *worst = sample;
    worst->error = error;
  }
}

static void judge_input(Findings *findings, const uint64_t *inputs, const uint64_t *outputs,
                        size_t stride) {
  const Contract *contract = &findings->entry->contract;
  Sample sample = {0};
  Real x[MAX_INPUTS] = {0}, exact[MAX_OUTPUTS];
  for (int k = 0; k < contract->input_count; k++) {
    sample.arguments[k] = inputs[k * stride];
    x[k] = decode(contract->inputs[k], sample.arguments[k]);
  }
  int clause = find_clause(contract, x);
  if (clause < 0)
    return;
  findings->sampled++;
  evaluate_reference(findings->entry, x, exact);
  for (int k = 0; k < contract->output_count; k++) {
    sample.output = k;
    sample.result = outputs[k * stride];
    sample.exact = exact[k];
    Verdict verdict = judge(contract, clause, x, k, sample.result, exact[k]);
    keep_worse(&findings->worst[verdict.slot], sample, verdict.error);
    // A wrong special value is a failure, but has no size.
    if (!__builtin_isinf(verdict.ulps))
      keep_worse(&findings->worst[SLOT_ALL_ULP], sample, verdict.ulps);
    if (!verdict.passes) {
      findings->failure_count++;
      keep_worse(&findings->worst_failure, sample, verdict.ulps);
    }
  }
}

static void merge(Findings *whole, const Findings *part) {
  whole->sampled += part->sampled;
  whole->failure_count += part->failure_count;
  keep_worse(&whole->worst_failure, part->worst_failure, part->worst_failure.error);
  for (int slot = 0; slot < SLOT_COUNT; slot++)
    keep_worse(&whole->worst[slot], part->worst[slot], part->worst[slot].error);
}

void judge_batch(Findings *findings, const uint64_t *inputs, const uint64_t *outputs,
                 unsigned count) {
#pragma omp parallel
  {
    Findings part = {.entry = findings->entry};
#pragma omp for schedule(dynamic, 64) nowait
    for (unsigned i = 0; i < count; i++)
      judge_input(&part, inputs + i, outputs + i, count);
#pragma omp critical
    merge(findings, &part);
  }
}

bool has_passed(const Findings *findings) {
  return findings->failure_count == 0 && !findings->fault.chars[0];
}
