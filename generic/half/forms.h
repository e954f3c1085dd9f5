// The scalar and the packed form of a function, from float code whose result rounds correctly for
// every argument of the 16-bit type. Only a test of every argument shows that it does.
#pragma once

#include <core/narrow.h>
#include <nm.h>

#define ROUNDED_FORMS(type, name, in_float)                                                        \
  NM_PUBLIC type nm_##name##_##type(type x) { return to_##type(in_float(to_f32(x))); }             \
  NM_PUBLIC type##x2 nm_##name##_##type##x2(type##x2 x) {                                          \
    return to_##type##x2(in_float(low_lane(x)), in_float(high_lane(x)));                           \
  }
