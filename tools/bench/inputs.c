// The arguments on which a function is timed. They depend on the table alone.
#include "bench/bench.h"
#include "common/encode.h"
#include "device/timing_layout.h"

#include <math.h>
#include <string.h>

enum { WARP_SIZE = 32 };

static char row[TIMING_ROW_BYTES];

size_t lanes_of(const Entry *entry) { return format_width(entry->contract.format) == 16 ? 2 : 1; }

static size_t count_of(const Entry *entry) {
  return TIMING_INPUTS * (entry->lanes_may_differ ? 8 : lanes_of(entry));
}

static void put(Format format, size_t i, uint64_t bits) {
  size_t size = format_width(format) / 8;
  memcpy(row + i * size, &bits, size);
}

static void upload_row(void *device, const Entry *entry, int k) {
  size_t size = format_width(entry->contract.inputs[k]) / 8;
  gpu_upload((char *)device + (size_t)k * TIMING_ROW_BYTES, row, count_of(entry) * size);
}

void upload_usual_inputs(void *device, const Entry *entry, bool neighbouring) {
  size_t run = neighbouring ? WARP_SIZE * lanes_of(entry) : 1;
  for (int k = 0; k < entry->contract.input_count; k++) {
    Format format = entry->contract.inputs[k];
    for (size_t i = 0; i < count_of(entry); i++) {
      uint64_t random = scramble((i / run + 1) * MAX_INPUTS + k) ^ (i % run) << 38;
      put(format, i, pick_in_interval(format, &entry->ranges[0].sides[k], random));
    }
    upload_row(device, entry, k);
  }
}

// Between 0 and 1, and neither.
static double next_uniform(uint64_t *state) {
  *state = scramble(*state + 1);
  return ((double)(*state >> 12) + 0.5) * 0x1p-52;
}

static double draw(const Source *source, uint64_t *state) {
  double u = next_uniform(state);
  if (source->shape == SHAPE_UNIFORM)
    return source->low + u * (source->high - source->low);
  if (source->shape == SHAPE_LOG)
    return source->low * pow(source->high / source->low, u);
  // Box and Muller's method.
  double normal = sqrt(-2 * log(u)) * cos(2 * M_PI * next_uniform(state));
  return source->low * (source->shape == SHAPE_NORMAL ? normal : fabs(normal));
}

void upload_real_inputs(void *device, const Entry *entry, const RealInputs *inputs) {
  for (int k = 0; k < entry->contract.input_count; k++) {
    Format format = entry->contract.inputs[k];
    const Source *source = &inputs->arguments[k];
    uint64_t state = (uint64_t)k;
    for (size_t i = 0; i < count_of(entry); i++) {
      double x = draw(source, &state);
      bool is_special = next_uniform(&state) < source->share && is_floating(format);
      put(format, i,
          encode(format, is_special         ? source->special
                         : source->is_whole ? floor(x)
                                            : x));
    }
    upload_row(device, entry, k);
  }
}
