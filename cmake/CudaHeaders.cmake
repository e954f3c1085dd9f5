# Writes the library as inline PTX under include/nativemath/cuda, for nvcc and NVRTC, and adds the
# targets that send a CUDA target's math to it.

if(NOT nvptx64 IN_LIST NATIVEMATH_TARGETS)
  return()
endif()

nativemath_find_llvm_tool(NATIVEMATH_LLC llc llvm)
set(NATIVEMATH_CUDA_LIBRARY ${PROJECT_BINARY_DIR}/include/nativemath/cuda/library.h)
cmake_path(GET NATIVEMATH_CUDA_LIBRARY PARENT_PATH folder)
set(translator __main__ blocks body library lowering ptx words)
list(TRANSFORM translator REPLACE ".+" "${PROJECT_SOURCE_DIR}/generator/cuda/\\0.py")
add_custom_command(
  OUTPUT ${NATIVEMATH_CUDA_LIBRARY}
  COMMAND ${Python3_EXECUTABLE} -B -m generator.cuda ${NATIVEMATH_RUN_TIME} ${folder}
          --opt ${NATIVEMATH_OPT} --llc ${NATIVEMATH_LLC}
  DEPENDS ${NATIVEMATH_RUN_TIME} ${translator}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_custom_target(nativemath-nvptx64-cuda DEPENDS ${NATIVEMATH_CUDA_LIBRARY})
add_dependencies(nativemath-nvptx64-cuda nativemath-nvptx64-c)
add_dependencies(nativemath-bitcode nativemath-nvptx64-cuda)

# What `nativemath flags --target nvptx64 --abi cuda` prints after the include path.
set(NATIVEMATH_CUDA_OPTIONS -DNM_CUDA_NAMES -D__CUDA_RUNTIME_H__
    --pre-include=nativemath/cuda/names.h)

function(nativemath_add_cuda_target name)
  add_library(nativemath-${name} INTERFACE)
  add_library(nativemath::${name} ALIAS nativemath-${name})
  set_target_properties(nativemath-${name} PROPERTIES EXPORT_NAME ${name})
  add_dependencies(nativemath-${name} nativemath-nvptx64-cuda)
  target_include_directories(nativemath-${name} INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
  foreach(option IN LISTS ARGN)
    target_compile_options(nativemath-${name} INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:${option}>)
  endforeach()
  if(NATIVEMATH_INSTALL)
    install(TARGETS nativemath-${name} EXPORT nativemath INCLUDES DESTINATION include)
  endif()
endfunction()

nativemath_add_cuda_target(cuda-headers)
nativemath_add_cuda_target(cuda ${NATIVEMATH_CUDA_OPTIONS})
nativemath_add_cuda_target(cuda-correctly-rounded ${NATIVEMATH_CUDA_OPTIONS} -DNM_CORRECTLY_ROUNDED)
