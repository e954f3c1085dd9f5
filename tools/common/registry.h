// The function table as the tools see it: one entry for each function and type.
#pragma once

#include "common/contract.h"

typedef struct {
  const char *name, *family, *bound;
  // The function whose double form is the reference in a sweep, or a kernel named screen_*.
  const char *screen;
  bool lanes_may_differ;
  // The calls in one turn of the benchmark's loop.
  int timed_calls;
  Contract contract;
  // The usual range comes first.
  int range_count;
  const Box *ranges;
  int edge_count;
  const double *edges;
} Entry;

extern const Entry entries[];
extern const int entry_count;

const char *type_name(Format format);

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
