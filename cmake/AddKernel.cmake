# nativemath_add_kernel(NAME SOURCE file TARGET nvptx64|amdgcn|host [ARCH gpu] [ABI abi]
#                       [CORRECTLY_ROUNDED] [OUTPUT file] [OPTIONS flags...])
#
# Adds the build target NAME, which compiles an OpenCL C, C, CUDA or HIP kernel with clang and links
# it against the library. It makes NAME.ptx, AMD assembly in NAME.s, or the host object NAME.o, and
# sets NAME_OUTPUT to the path. Set NATIVEMATH_KERNEL_COMPILER to choose the clang.
function(nativemath_add_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 arg CORRECTLY_ROUNDED "SOURCE;TARGET;ARCH;ABI;OUTPUT" OPTIONS)
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "nativemath_add_kernel does not take '${arg_UNPARSED_ARGUMENTS}'.")
  elseif(NOT arg_SOURCE OR NOT arg_TARGET MATCHES "^(nvptx64|amdgcn|host)$")
    message(FATAL_ERROR "nativemath_add_kernel needs SOURCE, and TARGET nvptx64, amdgcn or host.")
  elseif(NOT arg_ARCH AND NOT arg_TARGET STREQUAL "host")
    message(FATAL_ERROR "nativemath_add_kernel needs the GPU: ARCH sm_90 or gfx90a, for example.")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  cmake_path(GET arg_SOURCE EXTENSION LAST_ONLY language)

  set(abi c)
  set(system cuda)
  if(language STREQUAL ".cl")
    set(abi opencl)
    set(system nvcl)
  elseif(language STREQUAL ".cu")
    set(abi libdevice)
  endif()
  if(arg_ABI)
    set(abi ${arg_ABI})
  endif()

  if(arg_TARGET STREQUAL "host")
    set(mode -c -fPIC)
  elseif(language MATCHES "^\\.(cu|hip)$")
    set(mode -S --offload-device-only --offload-arch=${arg_ARCH})
  elseif(arg_TARGET STREQUAL "nvptx64")
    set(mode -S --target=nvptx64-nvidia-${system} -march=${arg_ARCH})
  else()
    set(mode -S --target=amdgcn-amd-amdhsa -mcpu=${arg_ARCH} -nogpulib)
  endif()

  set(extension_nvptx64 ptx)
  set(extension_amdgcn s)
  set(extension_host o)
  set(output ${name}.${extension_${arg_TARGET}})
  if(arg_OUTPUT)
    set(output ${arg_OUTPUT})
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

  get_target_property(folder nativemath::command NATIVEMATH_BITCODE)
  get_target_property(version nativemath::command NATIVEMATH_LLVM_VERSION)
  find_program(NATIVEMATH_KERNEL_COMPILER NAMES clang-${version} clang-22 clang)
  if(NOT NATIVEMATH_KERNEL_COMPILER)
    message(FATAL_ERROR "clang was not found. Install the package clang-${version}, or set "
                        "NATIVEMATH_KERNEL_COMPILER to the program's path.")
  endif()

  set(choice --target ${arg_TARGET} --abi ${abi} --compiler ${NATIVEMATH_KERNEL_COMPILER})
  set(bitcode ${folder}/${arg_TARGET}/${abi}.bc)
  set(builder nativemath-${arg_TARGET}-${abi})
  if(arg_CORRECTLY_ROUNDED)
    list(APPEND choice --correctly-rounded)
    set(bitcode ${folder}/${arg_TARGET}/correctly-rounded/${abi}.bc)
    string(APPEND builder -correctly-rounded)
  endif()
  if(NOT TARGET ${builder} AND NOT EXISTS ${bitcode})
    message(FATAL_ERROR "This nativemath has no ABI '${abi}' for the target ${arg_TARGET}.")
  endif()

  add_custom_command(
    OUTPUT ${output}
    COMMAND nativemath::command flags ${choice} > ${output}.flags
    COMMAND ${NATIVEMATH_KERNEL_COMPILER} -O2 ${mode} @${output}.flags ${arg_OPTIONS}
            -MD -MF ${output}.d -MQ ${output} ${arg_SOURCE} -o ${output}
    DEPENDS ${arg_SOURCE} ${bitcode}
    DEPFILE ${output}.d
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS ${output})
  if(TARGET ${builder})
    add_dependencies(${name} ${builder})
  endif()
  set(${name}_OUTPUT ${output} PARENT_SCOPE)
endfunction()
