# link_quietly.sh NATIVEMATH CLANG SCRATCH: links a kernel with the flags of each target and ABI, on
# a machine as if without CUDA. Prints what the compiler says, and any call left unresolved.
set -e
inputs=$(dirname "$0")
while read -r target abi source options; do
  "$1" flags --target "$target" --abi "$abi" --compiler "$2" >"$3.flags"
  "$2" $options @"$3.flags" -O2 -S -emit-llvm "$inputs/$source" -o "$3.ll" 2>&1
  grep '^declare' "$3.ll" | grep -v '@llvm\.\|nvvm_reflect' || echo "$target $abi: linked"
done <<END
nvptx64 c kernel.c --target=nvptx64-nvidia-cuda -march=sm_75 --cuda-path=/nonexistent
nvptx64 libdevice kernel.c --target=nvptx64-nvidia-cuda -march=sm_90 --cuda-path=/nonexistent
nvptx64 opencl kernel.cl --target=nvptx64-nvidia-nvcl -march=sm_90
amdgcn c kernel.c --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib
amdgcn opencl kernel.cl --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib
host c kernel.c
END
