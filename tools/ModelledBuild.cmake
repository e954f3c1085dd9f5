# The host build `modelled`: NVIDIA's overrides, on instructions that err by all that PTX allows.

# The primitives are the portable ones, except for those that the two test folders model.
set(portable ${PROJECT_BINARY_DIR}/objects/portable-primitives)
file(MAKE_DIRECTORY ${portable})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/generic/target ${portable}/target SYMBOLIC)
nativemath_include_flags(models test/other-gpus/Inputs test/skewed)
nativemath_include_flags(library ${NATIVEMATH_FOLDERS_nvptx64})

# To keep the build short, only what NVIDIA changes is compiled: its own sources, and those that
# include its erf/inverse_log.h or pow/ends.h. The skewed build, linked after them, supplies the rest.
nativemath_units(units ${NATIVEMATH_FOLDERS_nvptx64})
list(FILTER units INCLUDE REGEX "^ptx-nvidiacl/|^generic/(erf/inverse|pow/pow).*:32$")
nativemath_compile_objects(overrides modelled
  SOURCES ${units} tools/device/instructions.c test/other-gpus/Inputs/generation.c
  FLAGS ${models} -I${portable} ${library} ${KERNEL_FLAGS})

set(objects ${overrides} ${PROJECT_BINARY_DIR}/objects/skewed.o)
set(output ${PROJECT_BINARY_DIR}/objects/modelled.o)
add_custom_command(
  OUTPUT ${output}
  COMMAND ${NATIVEMATH_LLD} -r --unique --allow-multiple-definition ${objects} -o ${output}
  DEPENDS ${objects}
  VERBATIM)
add_custom_target(nativemath-modelled-object DEPENDS ${output})
add_dependencies(nativemath-modelled-object nativemath-skewed-object)
add_host_build(modelled modelled)
