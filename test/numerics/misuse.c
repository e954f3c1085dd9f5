// Mixed and unserved types are refused at compile time.
// RUN: not clang -fsyntax-only -I %include %s 2>&1 | FileCheck %s --check-prefix=C
// RUN: not clang -fsyntax-only -x c++ -I %include %s 2>&1 | FileCheck %s --check-prefix=CXX
#include <nativemath/numerics.h>

// C: the arguments differ in type
// CXX: deduced conflicting types
bool mixed(int x, double y) { return nm_num_lt(x, y); }

// C: 'unsigned int'{{.*}} not compatible with any generic association type
// CXX: does not serve this type
bool unserved(unsigned x) { return nm_num_isnan(x); }
