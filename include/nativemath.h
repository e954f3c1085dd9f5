// nativemath's C names: nm_NAME_TYPE for each type, and nm_NAME(x), which picks by the arguments.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_H
#define NATIVEMATH_H

#include <nativemath/dispatch.h>
#include <nativemath/types.h>

#include <nativemath/functions.h>

#endif
