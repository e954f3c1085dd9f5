// A sweep runs a function on every 32-bit input, and compares it with a double function, the
// screen. Whatever the screen cannot settle is left to MPFR.
#pragma once

#include "common/contract.h"

// The rows of a sweep's workspace, each as long as the batch.
enum {
  ROW_INPUTS = 0,
  ROW_WIDE_INPUTS = 2,
  ROW_OUTPUTS = 4,
  ROW_OTHER_OUTPUTS = 6,
  ROW_COUNT = 8,
};

enum { MAX_SUSPECTS = 1 << 18 };

// One more slot keeps the worst suspect, in case there are too many to list.
enum { SLOT_SUSPECT = SLOT_COUNT, SWEEP_SLOT_COUNT };

typedef struct {
  Contract contract;
  // A result within this many ULP of a rounding boundary is a suspect.
  double boundary_margin;
  // An error as float bits, above the input that gave it.
  uint64_t worst[SWEEP_SLOT_COUNT];
  uint64_t hash, inside_domain;
  uint32_t mismatch_count, mismatch, suspect_count;
  uint32_t suspects[MAX_SUSPECTS];
} Sweep;

// The multiplier is odd, so every input comes once; and near 2^32 over the golden ratio, so any
// run of indices is spread evenly and the lanes of a pair differ widely.
static inline uint32_t sweep_input(uint32_t index) { return index * 0x9e3779b1u; }

static inline uint64_t sweep_argument(const Contract *contract, uint32_t input, int k) {
  if (contract->input_count == 1)
    return input;
  return k == 0 ? input & 0xffff : input >> 16;
}

// A result's term in the hash of all results, which is their sum.
static inline uint64_t hash_term(uint32_t input, Format format, uint64_t result) {
  return scramble(scramble(input) + canonical(format, result));
}
