// The kernels of a sweep. `first` is the index of the batch's first input.
#include "device/sweep.h"

#include "device/kernel.h"

typedef double Real;
#include "common/judge.h"

#define ROW(row) (work + (uint64_t)(row) * count)

// NOLINTNEXTLINE(readability-non-const-parameter): the check misses an atomic write.
static void add_to(uint64_t *total, uint64_t term) {
  __atomic_fetch_add(total, term, __ATOMIC_RELAXED);
}

NM_KERNEL void sweep_fill(Sweep *sweep, uint64_t *work, unsigned count, unsigned first) {
  const Contract *contract = &sweep->contract;
  FOR_EACH_INDEX (i, count) {
    for (int k = 0; k < contract->input_count; k++) {
      uint64_t bits = sweep_argument(contract, sweep_input(first + i), k);
      ROW(ROW_INPUTS + k)[i] = bits;
      ROW(ROW_WIDE_INPUTS + k)[i] = bits_from_double(decode_floating(contract->format, bits));
    }
  }
}

NM_KERNEL void sweep_hash(Sweep *sweep, uint64_t *work, unsigned count, unsigned first) {
  uint64_t hash = 0;
  FOR_EACH_INDEX (i, count)
    hash += hash_term(sweep_input(first + i), sweep->contract.outputs[0], ROW(ROW_OUTPUTS)[i]);
  add_to(&sweep->hash, hash);
}

NM_KERNEL void sweep_compare(Sweep *sweep, uint64_t *work, unsigned count, unsigned first) {
  FOR_EACH_INDEX (i, count) {
    for (int k = 0; k < sweep->contract.output_count; k++) {
      Format format = sweep->contract.outputs[k];
      if (canonical(format, ROW(ROW_OUTPUTS + k)[i]) !=
              canonical(format, ROW(ROW_OTHER_OUTPUTS + k)[i]) &&
          sweep->mismatch_count == 0) {
        sweep->mismatch = sweep_input(first + i);
        sweep->mismatch_count = 1;
      }
    }
  }
}

// NOLINTNEXTLINE(readability-non-const-parameter): the check misses an atomic write.
static inline void keep_worst(uint64_t *worst, double error, uint32_t input) {
  uint64_t key = (uint64_t)__builtin_bit_cast(uint32_t, (float)error) << 32 | input;
  if (error > 0 && key > *(volatile uint64_t *)worst)
    __atomic_fetch_max(worst, key, __ATOMIC_RELAXED);
}

static void add_suspect(Sweep *sweep, uint32_t input) {
  if (*(volatile uint32_t *)&sweep->suspect_count > MAX_SUSPECTS)
    return;
  uint32_t place = __atomic_fetch_add(&sweep->suspect_count, 1, __ATOMIC_RELAXED);
  if (place < MAX_SUSPECTS)
    sweep->suspects[place] = input;
}

NM_KERNEL void sweep_judge(Sweep *sweep, uint64_t *work, unsigned count, unsigned first) {
  const Contract *contract = &sweep->contract;
  uint64_t inside_domain = 0;
  FOR_EACH_INDEX (i, count) {
    Real x[MAX_INPUTS] = {double_from_bits(ROW(ROW_WIDE_INPUTS)[i]),
                          double_from_bits(ROW(ROW_WIDE_INPUTS + contract->input_count - 1)[i])};
    int clause = find_clause(contract, x);
    if (clause < 0)
      continue;
    inside_domain++;
    uint32_t input = sweep_input(first + i);
    for (int k = 0; k < contract->output_count; k++) {
      Format format = is_floating(contract->outputs[k]) ? FORMAT_F64 : contract->outputs[k];
      Real screened = decode(format, ROW(ROW_OTHER_OUTPUTS + k)[i]);
      Verdict verdict = judge(contract, clause, x, k, ROW(ROW_OUTPUTS + k)[i], screened);
      if (!verdict.passes || magnitude(verdict.ulps - 0.5) < sweep->boundary_margin) {
        add_suspect(sweep, input);
        if (!__builtin_isinf(verdict.ulps))
          keep_worst(&sweep->worst[SLOT_SUSPECT], verdict.ulps, input);
        continue;
      }
      keep_worst(&sweep->worst[verdict.slot], verdict.error, input);
      keep_worst(&sweep->worst[SLOT_ALL_ULP], verdict.ulps, input);
    }
  }
  add_to(&sweep->inside_domain, inside_domain);
}
