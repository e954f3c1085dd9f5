// How the benchmark lays out its inputs.
#pragma once

enum {
  TIMING_INPUTS = 1 << 16,
  // A row has room for vectors of eight floats.
  TIMING_ROW_BYTES = TIMING_INPUTS * 32,
  // Whole warps apart, so that each call of a turn sees other inputs.
  TIMING_CALL_STRIDE = 32 * 257,
};
