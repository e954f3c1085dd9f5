// Near zero, gelu x = x - |x| / 2. If fast math turned the clamp of that |x| into a minimum,
// flush-to-zero would drop a subnormal from it and leave x, which is neither flushed nor right.
// DEFINE: %{compile} = clang --target=nvptx64-nvidia-cuda -w -O2 -ffreestanding -I %include \
// DEFINE:   -ffast-math -Xclang -fdenormal-fp-math-f32=preserve-sign \
// DEFINE:   -Xclang -mlink-builtin-bitcode -Xclang %lib/nvptx64/c.bc -S %s -o %t.ptx
// DEFINE: %{check} = FileCheck %s --input-file %t.ptx \
// DEFINE:   --implicit-check-not '{{(min|max)[.A-Za-z]*\.ftz}}'
// RUN: %{compile} -march=sm_75 && %{check} --check-prefix SM75
// RUN: %{compile} -march=sm_90 && %{check} --check-prefix SM90
#include <nativemath.h>

// SM75: setp.gt.ftz.f32
// SM90: max.NaN.f32
float call_gelu(float x) { return nm_gelu_f32(x); }
