#pragma once

#include "common/contract.h"

// The bits of the value in the format that is nearest to x.
uint64_t encode(Format format, long double x);

// A point of an interval, chosen by `random`: uniform, or for an interval of magnitudes, uniform in
// the logarithm and of either sign.
uint64_t pick_in_interval(Format format, const Interval *interval, uint64_t random);
