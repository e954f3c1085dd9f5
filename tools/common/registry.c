#include "common/registry.h"

#include "common/support.h"

#include <string.h>

const char *type_name(Format format) {
  static const char *const names[] = {"f16", "bf16", "f32", "f64"};
  return names[format];
}

const Entry *find_entry(const char *name, const char *type) {
  for (const Entry *entry = entries; entry < entries + entry_count; entry++)
    if (!strcmp(entry->name, name) && !strcmp(type_name(entry->contract.format), type))
      return entry;
  return NULL;
}

static bool has_type(const char *types, Format format) {
  if (!types)
    return true;
  Text list = text(",%s,", types);
  return strstr(list.chars, text(",%s,", type_name(format)).chars) != NULL;
}

static bool has_name(const Entry *entry, const char *name) {
  if (name[0] == '@')
    return !strcmp(entry->family, name + 1);
  return !strcmp(entry->name, name);
}

bool is_selected(const Selection *selection, const Entry *entry) {
  bool named = selection->name_count == 0;
  for (int i = 0; i < selection->name_count; i++)
    named |= has_name(entry, selection->names[i]);
  return named && has_type(selection->types, entry->contract.format);
}

static void validate_types(const char *types) {
  int listed = 1, known = 0;
  for (const char *c = types; *c; c++)
    listed += *c == ',';
  for (Format format = FORMAT_F16; format <= FORMAT_F64; format++)
    known += has_type(types, format);
  if (known != listed)
    fail("bad type list '%s': give any of f16, bf16, f32 and f64, with commas between", types);
}

void validate_selection(const Selection *selection) {
  if (selection->types)
    validate_types(selection->types);
  for (int i = 0; i < selection->name_count; i++) {
    const char *name = selection->names[i];
    bool known = false, typed = false;
    for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
      known |= has_name(entry, name);
      typed |= has_name(entry, name) && has_type(selection->types, entry->contract.format);
    }
    if (!known)
      fail("no function or @family is named '%s'; --list shows them", name);
    if (!typed)
      fail("'%s' does not exist in %s; --list shows its types", name, selection->types);
  }
}
