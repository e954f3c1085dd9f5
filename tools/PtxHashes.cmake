# The hash of each function's PTX, which tools/measure records beside the figures.

set(hashes ${NATIVEMATH_TOOLS}/gpu/ptx-hashes.json)
add_custom_command(
  OUTPUT ${hashes}
  COMMAND ${Python3_EXECUTABLE} -B -m generator.ptx_hashes ${NATIVEMATH_RUN_TIME} ${hashes}
          --llc ${NATIVEMATH_LLC}
  DEPENDS ${NATIVEMATH_RUN_TIME} ${NATIVEMATH_GENERATOR_INPUTS} device/workloads.c
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_custom_target(gpu-hashes DEPENDS ${hashes})
add_dependencies(gpu-hashes nativemath-nvptx64-c)
add_dependencies(gpu-kernels gpu-hashes)
