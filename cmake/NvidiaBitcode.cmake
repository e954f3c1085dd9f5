# What only NVIDIA's bitcode has: the folding of constants, masks that flush-to-zero cannot reach,
# and files that need no constant bank.

# The code that runs on the GPU, which is c.bc without what folds a call on constants.
set(NATIVEMATH_RUN_TIME ${PROJECT_BINARY_DIR}/objects/nvptx64/run-time.bc)

# Runs a sed script of this folder over the input's IR, and then some of opt's passes.
function(nativemath_edit_bitcode output input script passes)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  cmake_path(RELATIVE_PATH output BASE_DIRECTORY ${PROJECT_BINARY_DIR} OUTPUT_VARIABLE name)
  nativemath_object_path(text edited ${name} ll)
  set(script ${PROJECT_SOURCE_DIR}/cmake/${script})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${NATIVEMATH_OPT} -S ${input} -o ${text}
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C sed -E -i -f ${script} ${text}
    COMMAND ${NATIVEMATH_OPT} -passes=${passes} ${text} -o ${output}
    DEPENDS ${input} ${script}
    VERBATIM)
endfunction()

function(nativemath_add_folding output)
  nativemath_units(units ptx-nvidiacl/folding)
  nativemath_compile_bitcode(written nvptx64 folding SOURCES ${units} FLAGS -Wno-missing-prototypes)
  set(joined ${PROJECT_BINARY_DIR}/objects/nvptx64/folding.bc)
  nativemath_link_bitcode(${joined} ${NATIVEMATH_RUN_TIME} ${written})
  set(with_twins ${PROJECT_BINARY_DIR}/objects/nvptx64/with-twins.bc)
  add_custom_command(
    OUTPUT ${with_twins}
    COMMAND ${Python3_EXECUTABLE} -B -m generator.nvptx ${joined} ${with_twins} --opt ${NATIVEMATH_OPT}
            --link ${NATIVEMATH_LLVM_LINK}
    DEPENDS ${joined} ${NATIVEMATH_GENERATOR_INPUTS}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
  nativemath_edit_bitcode(${output} ${with_twins} exact-masks.sed verify)
endfunction()

# The ABIs that clang links as `nativemath flags` tells it to.
set(NATIVEMATH_BANKLESS_ABIS c libdevice opencl)

# Copies a file that the target `builder` makes to no-constant-bank/, with each table's numbers in
# the instructions that use them.
function(nativemath_add_bankless builder file)
  set(output ${NATIVEMATH_BITCODE}/nvptx64/no-constant-bank/${file})
  nativemath_edit_bitcode(${output} ${NATIVEMATH_BITCODE}/nvptx64/${file} bankless.sed
                          "function(instsimplify),globaldce")
  add_custom_target(${builder}-no-constant-bank DEPENDS ${output})
  add_dependencies(${builder}-no-constant-bank ${builder})
  add_dependencies(nativemath-bitcode ${builder}-no-constant-bank)
  list(APPEND NATIVEMATH_BITCODE_FILES nvptx64/no-constant-bank/${file})
  return(PROPAGATE NATIVEMATH_BITCODE_FILES)
endfunction()
