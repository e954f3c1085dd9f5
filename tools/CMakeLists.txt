# The checker and the benchmark, and the kernels that they load.

find_path(MPFR_INCLUDE_DIR mpfr.h)
find_library(MPFR_LIBRARY mpfr)
if(NOT MPFR_INCLUDE_DIR OR NOT MPFR_LIBRARY)
  message(FATAL_ERROR "MPFR was not found. Install the package libmpfr-dev, or build the library "
                      "alone with -DNATIVEMATH_BUILD_TOOLS=OFF.")
endif()
find_package(OpenMP QUIET COMPONENTS C)
if(NOT OpenMP_C_FOUND)
  message(FATAL_ERROR "${CMAKE_C_COMPILER} has no OpenMP. Install the package gcc and set CC=gcc, "
                      "or for clang install libomp-dev.")
endif()

set(NATIVEMATH_TOOLS ${PROJECT_BINARY_DIR}/libexec/nativemath CACHE INTERNAL "")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${NATIVEMATH_TOOLS})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

file(GLOB sources CONFIGURE_DEPENDS common/*.c)
add_library(nativemath-common STATIC ${sources} ${NATIVEMATH_GENERATED}/tools/registry.c)
target_include_directories(nativemath-common PUBLIC .)
target_compile_definitions(nativemath-common PUBLIC _GNU_SOURCE)
target_compile_options(nativemath-common PUBLIC -std=gnu17 -O2 -Wall -Wextra)
target_link_libraries(nativemath-common PUBLIC m ${CMAKE_DL_LIBS})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ulp/*.c)
add_executable(nativemath-ulp ${sources} ${NATIVEMATH_GENERATED}/tools/references.c)
target_include_directories(nativemath-ulp PRIVATE ${MPFR_INCLUDE_DIR})
target_link_libraries(nativemath-ulp PRIVATE nativemath-common ${MPFR_LIBRARY} OpenMP::OpenMP_C)

# A host build for the checker is a module of the evaluators and one object of the library.
set(KERNEL_FLAGS -I${CMAKE_CURRENT_SOURCE_DIR} -Wno-missing-prototypes -Wno-unused-parameter)
nativemath_compile_objects(kernels kernels FLAGS ${KERNEL_FLAGS}
  SOURCES tools/device/sweep.c tools/device/screens.c ${NATIVEMATH_GENERATED}/tools/evaluators.c)
add_custom_target(nativemath-host-kernels DEPENDS ${kernels})

function(add_host_build name object)
  add_library(nativemath-build-${name} MODULE ${kernels} ${PROJECT_BINARY_DIR}/objects/${object}.o)
  add_dependencies(nativemath-build-${name} nativemath-host-kernels nativemath-${object}-object)
  target_link_libraries(nativemath-build-${name} PRIVATE m)
  target_link_options(nativemath-build-${name} PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic)
  set_target_properties(nativemath-build-${name} PROPERTIES OUTPUT_NAME ${name} PREFIX ""
    LINKER_LANGUAGE C LIBRARY_OUTPUT_DIRECTORY ${NATIVEMATH_TOOLS}/host)
  add_dependencies(nativemath-ulp nativemath-build-${name})
endfunction()

add_host_build(default native)
nativemath_add_host_object(skewed test/skewed generic)
add_host_build(skewed skewed)

file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
add_executable(nativemath-bench ${sources})
target_link_libraries(nativemath-bench PRIVATE nativemath-common)

if(nvptx64 IN_LIST NATIVEMATH_TARGETS)
  include(GpuKernels.cmake)
endif()
