nativemath_add_kernel(rounded SOURCE kernel.cl TARGET nvptx64 ARCH sm_90 CORRECTLY_ROUNDED)
nativemath_add_kernel(amd SOURCE kernel.cl TARGET amdgcn ARCH gfx942)
nativemath_add_kernel(hip SOURCE math.hip TARGET amdgcn ARCH gfx90a OPTIONS -nogpuinc -nogpulib)
nativemath_add_kernel(host SOURCE program.c TARGET host)
