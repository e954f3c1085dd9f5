// The function table as the tools see it: one entry for each function and type.
#pragma once

#include "common/contract.h"

typedef enum { SHAPE_UNIFORM, SHAPE_LOG, SHAPE_NORMAL, SHAPE_HALF_NORMAL } Shape;

// How the benchmark draws one argument. A normal shape has its deviation in `low`.
typedef struct {
  Shape shape;
  bool is_whole;
  double low, high;
  // This share of the lanes has the special value instead.
  double share, special;
} Source;

// Inputs as some kind of program really has them.
typedef struct {
  const char *use;
  Source arguments[MAX_INPUTS];
} RealInputs;

enum { MAX_REAL_INPUTS = 8 };

typedef struct {
  const char *name, *family, *type, *bound;
  // The name of its files of kernels: that of the function, after a c if it is complex.
  const char *module;
  // What judges its results, as the checker prints it.
  const char *reference_name;
  // A slow reference judges only one in so many of the random inputs that are asked for.
  int thinning;
  // The function whose double form is the reference in a sweep, or a kernel named screen_*.
  const char *screen;
  bool lanes_may_differ;
  // Whether it counts in the benchmark's means, and whether OpenCL C has it.
  bool is_headline, is_in_opencl;
  // The calls in one turn of the benchmark's loop.
  int timed_calls;
  Contract contract;
  // For a form whose bound rests on Hopper's approximate instructions, the one that holds on any
  // NVIDIA GPU; else NULL.
  const char *any_gpu_bound;
  Contract any_gpu_contract;
  // The usual range comes first.
  int range_count;
  const Box *ranges;
  // They end with one that has no use.
  const RealInputs *real_inputs;
  int edge_count;
  const double *edges;
} Entry;

extern Entry entries[];
extern const int entry_count;

// Gives each entry that has an any_gpu_bound that bound in place of its own.
void use_any_gpu_bounds(void);

// NULL if the table has no such function, or not in that type.
const Entry *find_entry(const char *name, const char *type);

// Functions and families by name, where no name means all, and a comma-separated list of types.
typedef struct {
  char **names;
  int name_count;
  const char *types;
} Selection;

bool is_selected(const Selection *selection, const Entry *entry);

// Stops the program if a name or a type is unknown, or selects nothing.
void validate_selection(const Selection *selection);
