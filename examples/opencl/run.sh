#!/usr/bin/env bash
# Links activate.cl against a build of the library, shows its PTX, and runs it.
#   run.sh BUILD_FOLDER OUTPUT_FOLDER
set -euo pipefail
example=$(cd "$(dirname "$0")" && pwd)
tools=$example/../../tools
build=${1:?usage: run.sh BUILD_FOLDER OUTPUT_FOLDER}
output=${2:?usage: run.sh BUILD_FOLDER OUTPUT_FOLDER}
mkdir -p "$output"

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
version=$(cached NATIVEMATH_LLVM_VERSION)
clang=$(cached "NATIVEMATH_CLANG_$version")
llvm_link=$(cached "NATIVEMATH_LLVM_LINK_$version")
opencl=("$clang" -O2 -Xclang -cl-ext=+cl_khr_fp16 -I "$build/include" "$example/activate.cl")

echo "examples/opencl/activate.cl, linked with nvptx64/opencl.bc, for sm_75 and up:"
"${opencl[@]}" --target=nvptx64-nvidia-nvcl -march=sm_75 --cuda-feature=+ptx78 -w \
  -Xclang -mlink-builtin-bitcode -Xclang "$build/lib/nativemath/nvptx64/opencl.bc" \
  -S -o "$output/activate.ptx"
grep -E 'tanh\.approx|ex2\.approx\.f16' "$output/activate.ptx"

# On the host, the kernel and its caller must share the library's record of the current work item.
host=(-march=x86-64-v3 -fPIC)
c=("$clang" -O2 "${host[@]}" -D_GNU_SOURCE -I "$tools")
"${opencl[@]}" "${host[@]}" -emit-llvm -c -o "$output/activate.bc"
"${c[@]}" -emit-llvm -c "$example/run.c" -o "$output/run.bc"
"$llvm_link" "$output/activate.bc" "$output/run.bc" |
  "$llvm_link" --only-needed - "$build/lib/nativemath/host/opencl.bc" -o "$output/host.bc"
# The optimiser would delete a call from C to a function with the calling convention of a kernel.
"${c[@]}" -Xclang -disable-llvm-passes "$output/host.bc" \
  "$example/run_opencl.c" "$tools"/common/{gpu,support}.c -lOpenCL -lm \
  -o "$output/run"

if "$output/run" --has-gpu; then
  "$output/run" "$output/activate.ptx"
else
  echo "There is no NVIDIA GPU here, so the kernel runs through the host build."
  "$output/run" --host
fi
