# The PTX that the checker and the benchmark load. It takes minutes to make, so it has targets of its
# own: gpu-kernels, and gpu-flag-kernels for the same kernels under other callers' flags.

set(NATIVEMATH_GPU_ARCH sm_90 CACHE STRING "The GPU that the checker's and benchmark's kernels target")
set(c_bitcode ${NATIVEMATH_BITCODE}/nvptx64/c.bc)
set(kernel_flags --target=nvptx64-nvidia-cuda -march=${NATIVEMATH_GPU_ARCH} --cuda-feature=+ptx78
                 -nogpulib -w -O3 -ffreestanding -ffp-contract=off -fno-slp-vectorize
                 -I${CMAKE_CURRENT_SOURCE_DIR} -isystem ${NATIVEMATH_GENERATED}/internal)

# Compiles each source to FOLDER/NAME.ptx beside the tools, and appends the files to `list`. NAME is
# the source's unless given.
function(add_ptx list folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "CLANG;LIBRARY;NAME" "SOURCES;FLAGS")
  file(MAKE_DIRECTORY ${NATIVEMATH_TOOLS}/${folder})
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM name)
    if(arg_NAME)
      set(name ${arg_NAME})
    endif()
    set(output ${NATIVEMATH_TOOLS}/${folder}/${name}.ptx)
    nativemath_object_path(depfile ptx/${folder} ${name} d)
    if(arg_LIBRARY)
      set(link -Xclang -mlink-builtin-bitcode -Xclang ${arg_LIBRARY})
    endif()
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${arg_CLANG} ${kernel_flags}
              ${link} ${arg_FLAGS} -MMD -MF ${depfile} -MQ ${output} -S ${source} -o ${output}
      DEPENDS ${source} ${arg_LIBRARY}
      DEPFILE ${depfile}
      VERBATIM)
    list(APPEND ${list} ${output})
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

set(linked CLANG ${NATIVEMATH_CLANG} LIBRARY ${c_bitcode})
nativemath_generated(evaluators tools/evaluate/)
nativemath_generated(timed "tools/time/[^/]+$")
nativemath_generated(timed_vectors tools/time/vector/)
add_ptx(ptx gpu/default ${linked} SOURCES ${evaluators})
add_ptx(ptx gpu/default CLANG ${NATIVEMATH_CLANG} SOURCES device/sweep.c device/screens.c)
add_ptx(ptx bench ${linked} SOURCES ${timed})
add_ptx(ptx bench ${linked} SOURCES device/workloads.c FLAGS -ffp-contract=fast)
add_ptx(ptx bench CLANG ${NATIVEMATH_CLANG} LIBRARY ${NATIVEMATH_BITCODE}/nvptx64/opencl.bc
        SOURCES ${timed_vectors} FLAGS ${NATIVEMATH_NATIVE_HALF})

# The benchmark leaves out a peer that could not be built.
find_program(NATIVEMATH_NVCC nvcc HINTS /usr/local/cuda/bin)
find_program(NATIVEMATH_CLANG_22 clang-22)
find_file(NATIVEMATH_LIBCLC nvptx64--nvidiacl.bc HINTS /usr/lib/clc)
function(add_nvcc_ptx name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FLAGS;DEPENDS")
  cmake_path(ABSOLUTE_PATH source)
  set(output ${NATIVEMATH_TOOLS}/${name}.ptx)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${NATIVEMATH_NVCC} -arch=${NATIVEMATH_GPU_ARCH} -w -I${CMAKE_CURRENT_SOURCE_DIR}
            ${arg_FLAGS} -x cu -ptx ${source} -o ${output}
    DEPENDS ${source} device/timing.h device/cuda_peer.h ${arg_DEPENDS}
    VERBATIM)
  set(ptx ${ptx} ${output} PARENT_SCOPE)
endfunction()

if(NATIVEMATH_NVCC)
  set(peers ${NATIVEMATH_GENERATED}/tools/peers)
  file(MAKE_DIRECTORY ${NATIVEMATH_TOOLS}/bench/peers)
  foreach(peer instruction libdevice libdevice_double thrust cuda_std)
    add_nvcc_ptx(bench/peers/${peer} ${peers}/${peer}.cu)
  endforeach()
  add_nvcc_ptx(bench/peers/workloads device/workloads.c)
  foreach(peer libdevice thrust cuda_std)
    add_nvcc_ptx(gpu/${peer} ${NATIVEMATH_GENERATED}/tools/${peer}.cu)
  endforeach()

  file(GLOB headers ${PROJECT_BINARY_DIR}/include/nativemath/cuda/*.h)
  list(FILTER headers EXCLUDE REGEX "/sm_[0-9]+\\.h$")
  set(redirected FLAGS -I${PROJECT_BINARY_DIR}/include ${NATIVEMATH_CUDA_OPTIONS}
                 DEPENDS ${NATIVEMATH_CUDA_LIBRARY} ${headers})
  add_nvcc_ptx(bench/peers/nvcc ${peers}/nvcc.cu ${redirected})
  add_nvcc_ptx(bench/peers/nvcc-workloads device/workloads.c ${redirected})
endif()

# libclc leaves some functions to libdevice.
if(NATIVEMATH_NVCC AND NATIVEMATH_CLANG_22 AND NATIVEMATH_LIBCLC)
  file(REAL_PATH ${NATIVEMATH_NVCC} nvcc)
  cmake_path(GET nvcc PARENT_PATH cuda_bin)
  add_ptx(ptx bench/peers CLANG ${NATIVEMATH_CLANG_22} LIBRARY ${NATIVEMATH_LIBCLC}
    SOURCES ${NATIVEMATH_GENERATED}/tools/peers/libclc.cl
    FLAGS -Xclang -finclude-default-header -Xclang -fdeclare-opencl-builtins
          -Xclang -mlink-builtin-bitcode -Xclang ${cuda_bin}/../nvvm/libdevice/libdevice.10.bc)
endif()

add_custom_target(gpu-kernels DEPENDS ${ptx})
add_dependencies(gpu-kernels nativemath-nvptx64-opencl nativemath-nvptx64-cuda nativemath-ulp nativemath-bench)

set(flags_contract -ffp-contract=fast)
set(flags_fast-math -ffast-math -ffp-contract=fast)
set(flags_O0 -O0)
set(flags_flush -Xclang -fdenormal-fp-math-f32=preserve-sign -fdenormal-fp-math=ieee)
set(flags_sm_60 -march=sm_60)
set(every_evaluator SOURCES ${NATIVEMATH_GENERATED}/tools/evaluators.c)
foreach(build contract fast-math O0 flush sm_60)
  add_ptx(flag_ptx gpu NAME ${build} ${linked} ${every_evaluator} FLAGS ${flags_${build}})
  if(NATIVEMATH_CLANG_22 AND build MATCHES "contract|fast-math|O0")
    add_ptx(flag_ptx gpu NAME ${build}-22 CLANG ${NATIVEMATH_CLANG_22} LIBRARY ${c_bitcode}
            ${every_evaluator} FLAGS ${flags_${build}})
  endif()
endforeach()

# As a caller that links first and optimises afterwards, so that the library learns its mode late.
set(joined ${PROJECT_BINARY_DIR}/objects/nvptx64/flush-linked.bc)
add_custom_command(
  OUTPUT ${NATIVEMATH_TOOLS}/gpu/flush-linked.ptx
  COMMAND ${NATIVEMATH_CLANG} ${kernel_flags} ${flags_flush}
          -c -emit-llvm ${NATIVEMATH_GENERATED}/tools/evaluators.c -o ${joined}
  COMMAND ${NATIVEMATH_LLVM_LINK} --suppress-warnings --only-needed --internalize ${joined} ${c_bitcode}
          -o ${joined}
  COMMAND ${NATIVEMATH_CLANG} ${kernel_flags} -S ${joined} -o ${NATIVEMATH_TOOLS}/gpu/flush-linked.ptx
  DEPENDS ${NATIVEMATH_TOOLS}/gpu/flush.ptx
  VERBATIM)
list(APPEND flag_ptx ${NATIVEMATH_TOOLS}/gpu/flush-linked.ptx)
add_custom_target(gpu-flag-kernels DEPENDS ${flag_ptx})
add_dependencies(gpu-flag-kernels gpu-kernels)

include(PtxHashes.cmake)
