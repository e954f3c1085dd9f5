// The checker fails a wrong function, and names the input.
// RUN: clang -O2 -march=x86-64-v3 -shared -fPIC -I %root/tools -I %build/generated/internal %s \
// RUN:   %build/lib/libnativemath.a -o %t.so
// RUN: not %ulp --build %t.so --type f32 --samples 1000 exp log tanh sin | FileCheck %s
// CHECK-DAG: FAIL exp f32 {{[4-9]}}
// CHECK-DAG: as log(-{{.*}}) gives {{.*}} for {{-?}}nan
// CHECK-DAG: as tanh(-0x0p+0) gives 0x0p+0
// CHECK-DAG: ok sin
//
// A sweep finds one wrong input that the sample misses.
// RUN: not %ulp --build %t.so --type f32 --sweep 20 sin | FileCheck %s --check-prefix SWEEP
// SWEEP: wrong, as sin(-0x1.8191c2p-66) gives 0x1p+1
//
// RUN: not %ulp --build %t.so --type f32 --same-bits exp | FileCheck %s --check-prefix BITS
// BITS: FAIL exp
// RUN: not %ulp --build %t.so --type f16 sqrt | FileCheck %s --check-prefix PAIR
// PAIR: width 2 of the build
#include "device/evaluator.h"
#include <prototypes.h>

EVALUATOR(evaluate_exp_f32) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(float, 0, nm_exp_f32(INPUT(float, 0)) * (1 + 0x1p-22f));
}

EVALUATOR(evaluate_log_f32) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(float, 0, nm_log_f32(__builtin_fabsf(INPUT(float, 0))));
}

EVALUATOR(evaluate_tanh_f32) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(float, 0, nm_tanh_f32(INPUT(float, 0)) + 0.0f);
}

EVALUATOR(evaluate_sin_f32) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(float, 0, INPUT(float, 0) == -0x1.8191c2p-66f ? 2 : nm_sin_f32(INPUT(float, 0)));
}

EVALUATOR(evaluate_sqrt_f16) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(f16, 0, nm_sqrt_f16(INPUT(f16, 0)));
}

EVALUATOR(evaluate_sqrt_f16x2) {
  FOR_EACH_INDEX (i, count)
    OUTPUT(f16, 0, INPUT(f16, 0));
}
