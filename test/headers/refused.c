// A call that no form fits is an error, not a silent conversion.
// DEFINE: %{c} = clang -fsyntax-only -Werror -I%include -x c %s
// DEFINE: %{cxx} = clang -fsyntax-only -Werror -I%include -x c++ %s
// RUN: %{c} -DCALL='nm_hypot(halves, halves)'
// RUN: %{cxx} -DCALL='nm_hypot(halves, halves)'
// RUN: not %{c} -DCALL='nm_hypot(halves, 1.0f)'
// RUN: not %{cxx} -DCALL='nm_hypot(halves, 1.0f)'
// RUN: not %{c} -DCALL='nm_hypot(halves, bfloats)'
// RUN: not %{cxx} -DCALL='nm_hypot(halves, bfloats)'
// RUN: not %{c} -DCALL='nm_modf(1.0, pointer)'
// RUN: not %{cxx} -DCALL='nm_modf(1.0, pointer)'
// RUN: not %{c} -DCALL='nm_exp(pointer)'
// RUN: not %{cxx} -DCALL='nm_exp(pointer)'
#include <nativemath.h>

void call(nm_f16x2 halves, nm_bf16x2 bfloats, float *pointer) { (void)CALL; }
