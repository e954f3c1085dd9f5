// What a check of one function in one type has found, and how it is reported.
#pragma once

#include "common/registry.h"
#include "common/support.h"

typedef struct {
  uint64_t arguments[MAX_INPUTS];
  int output;
  uint64_t result;
  long double exact;
  double error;
} Sample;

typedef struct {
  const Entry *entry;
  // Inputs inside the function's domain: judged by MPFR, and judged by a sweep's screen.
  uint64_t sampled, swept;
  // Results held against those of another build or width.
  uint64_t compared;
  uint64_t failure_count;
  Sample worst[SLOT_COUNT], worst_failure;
  bool has_hash;
  uint64_t hash;
  // A failure that is no error of a single result.
  Text fault;
} Findings;

// Judges a batch against MPFR. Arguments and results are laid out as the evaluators have them.
void judge_batch(Findings *findings, const uint64_t *inputs, const uint64_t *outputs,
                 unsigned count);

bool has_passed(const Findings *findings);
Text format_value(Format format, uint64_t bits);
Text format_arguments(const Contract *contract, const uint64_t *arguments);
void print_findings(const Findings *findings);
void write_findings(FILE *json, const Findings *findings);

// Tells on standard error how far a long check has come.
void show_progress(const Entry *entry, const char *phase, double share);
