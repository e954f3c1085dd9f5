# Builds lib/nativemath/TARGET/ABI.bc: the C names, and each toolchain's names on top of them.

include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake)

set(NATIVEMATH_FOLDERS_nvptx64 ptx-nvidiacl generic)
set(NATIVEMATH_FOLDERS_amdgcn amdgcn generic)
set(NATIVEMATH_FOLDERS_host host/${NATIVEMATH_PROCESSOR} host generic)

# Without the last option clang 19 decides the tests of the GPU's generation at build time.
set(NATIVEMATH_FLAGS_nvptx64 --target=nvptx64-nvidia-cuda -march=sm_60 -nogpulib
    -Wno-unused-command-line-argument -mllvm -nvvm-reflect-enable=false)
set(NATIVEMATH_FLAGS_amdgcn --target=amdgcn-amd-amdhsa -nogpulib -fvisibility=default
    -Xclang -mcode-object-version=none)

# OpenCL's half is __fp16, and on NVPTX its kernels have a triple of their own.
set(NATIVEMATH_NATIVE_HALF -Xclang -fnative-half-type -Xclang -fnative-half-arguments-and-returns)
set(NATIVEMATH_FLAGS_nvptx64_opencl --target=nvptx64-nvidia-nvcl)
set(NATIVEMATH_FLAGS_host_pocl_avx512 ${NATIVEMATH_FLAGS_512})


# The prototypes count as a system header, so that a new row in the table does not rebuild every
# source. Vectorising would only be undone by the GPU back ends. The subnormal mode is the caller's,
# and without -no-implicit-float LLVM turns tests of bits back into floating-point comparisons.
set(NATIVEMATH_LIBRARY_FLAGS -std=gnu23 -O2 -ffreestanding -fno-math-errno -ffp-contract=off
    -fno-slp-vectorize -fno-vectorize -fno-convergent-functions -Wall -Wextra -Werror
    -Xclang -fdenormal-fp-math=dynamic -Xclang -no-implicit-float
    -Wmissing-prototypes -isystem ${NATIVEMATH_GENERATED}/internal)

# Compiles each source for a target into bitcode that names no GPU, and sets `variable` to the files.
function(nativemath_compile_bitcode variable target group)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "PASSES" "SOURCES;FLAGS")
  nativemath_include_flags(includes ${NATIVEMATH_FOLDERS_${target}})
  set(scripts ${PROJECT_SOURCE_DIR}/cmake/neutral.sed)
  # c.bc gets this edit last, after nvcc's headers and the twins have been made from it.
  if(target STREQUAL nvptx64 AND NOT group MATCHES "^(c|folding)$")
    list(APPEND scripts ${PROJECT_SOURCE_DIR}/cmake/exact-masks.sed)
  endif()
  list(TRANSFORM scripts PREPEND --file= OUTPUT_VARIABLE edits)
  set(outputs "")
  foreach(unit IN LISTS arg_SOURCES)
    nativemath_open_unit(${unit} ${target}/${group} bc)
    set(language "")
    if(source MATCHES "\\.cl$")
      set(language -std=cl2.0 -cl-no-stdinc)
    endif()
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${NATIVEMATH_CLANG} ${NATIVEMATH_FLAGS_${target}} ${NATIVEMATH_LIBRARY_FLAGS}
              ${includes} ${arg_FLAGS} ${language} ${precision}
              -MMD -MF ${output}.d -MQ ${output} -S -emit-llvm ${source}
              -o ${output}.ll
      COMMAND sed -E -i ${edits} ${output}.ll
      COMMAND ${NATIVEMATH_OPT} -passes=verify${arg_PASSES} ${output}.ll -o ${output}
      DEPENDS ${source} ${scripts}
      DEPFILE ${output}.d
      VERBATIM)
    list(APPEND outputs ${output})
  endforeach()
  set(${variable} ${outputs} PARENT_SCOPE)
endfunction()

function(nativemath_link_bitcode output)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${output}
                     COMMAND ${NATIVEMATH_LLVM_LINK} --suppress-warnings ${ARGN} -o ${output}
                     DEPENDS ${ARGN} VERBATIM)
endfunction()

function(nativemath_run_opt output input)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" DEPENDS)
  add_custom_command(OUTPUT ${output}
                     COMMAND ${NATIVEMATH_OPT} ${arg_UNPARSED_ARGUMENTS} ${input} -o ${output}
                     DEPENDS ${input} ${arg_DEPENDS} VERBATIM)
endfunction()

# The wrappers only move lanes: the full optimiser would take minutes and gain nothing.
set(NATIVEMATH_WRAPPER_FLAGS -Wno-missing-prototypes -Wno-psabi -Xclang -disable-llvm-passes
    -fno-strict-aliasing)

function(nativemath_compile_wrappers variable target abi pattern)
  nativemath_generated(sources ${pattern})
  nativemath_compile_bitcode(wrappers ${target} ${abi} SOURCES ${sources}
    FLAGS ${NATIVEMATH_NATIVE_HALF} ${NATIVEMATH_FLAGS_${target}_${abi}} ${NATIVEMATH_WRAPPER_FLAGS}
    PASSES ,sroa,instsimplify)
  set(${variable} ${wrappers} PARENT_SCOPE)
endfunction()

# Links a target's functions, and any generated sources that are named after the output.
function(nativemath_link_functions target output)
  nativemath_units(units ${NATIVEMATH_FOLDERS_${target}})
  nativemath_compile_bitcode(written ${target} c SOURCES ${units})
  nativemath_generate_defaults(sources ${target} UNITS ${units} COMPILED ${written})
  list(TRANSFORM ARGN PREPEND ${NATIVEMATH_GENERATED}/)
  nativemath_compile_bitcode(defaults ${target} c SOURCES ${sources} ${ARGN})
  nativemath_link_bitcode(${output} ${defaults} ${written})
endfunction()

if(NATIVEMATH_PROCESSOR)
  include(${CMAKE_CURRENT_LIST_DIR}/HostVectors.cmake)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/NvidiaBitcode.cmake)

# In each of these two, `rounded` is the same file as `output`, but with its ordinary float names
# bound to the cr_ functions.
function(nativemath_add_c_bitcode target output rounded)
  if(target STREQUAL host)
    nativemath_link_host_entries(c ${output})
    add_dependencies(nativemath-host-c nativemath-host-vectors)
  else()
    # Only once all are linked can LLVM see that no function has an effect beside its results.
    set(objects ${PROJECT_BINARY_DIR}/objects/${target})
    nativemath_link_functions(${target} ${objects}/linked.bc)
    if(target STREQUAL nvptx64)
      nativemath_run_opt(${NATIVEMATH_RUN_TIME} ${objects}/linked.bc -passes=function-attrs)
      nativemath_add_folding(${output})
    else()
      nativemath_run_opt(${output} ${objects}/linked.bc -passes=function-attrs)
    endif()
  endif()

  nativemath_compile_wrappers(wrappers ${target} c correctly-rounded/c.c)
  set(renames ${NATIVEMATH_GENERATED}/correctly-rounded/renames.yaml)
  set(renamed ${PROJECT_BINARY_DIR}/objects/${target}/renamed.bc)
  nativemath_run_opt(${renamed} ${output} -passes=rewrite-symbols -rewrite-map-file=${renames})
  nativemath_link_bitcode(${rounded} ${renamed} ${wrappers})
endfunction()

# A toolchain's file holds its generated wrappers, the sources under FOLDER/abi/ABI/, and c.bc.
function(nativemath_add_abi_bitcode target abi c_bitcode output rounded)
  nativemath_compile_wrappers(wrappers ${target} ${abi} abi/${target}/${abi}/)
  nativemath_compile_wrappers(plain_floats ${target} ${abi} plain/${target}/${abi}.c)
  nativemath_compile_wrappers(rounded_floats ${target} ${abi} correctly-rounded/${target}/${abi}.c)
  list(TRANSFORM NATIVEMATH_FOLDERS_${target} APPEND /abi/${abi} OUTPUT_VARIABLE folders)
  nativemath_units(units ${folders})
  nativemath_compile_bitcode(written ${target} ${abi} SOURCES ${units}
    FLAGS ${NATIVEMATH_NATIVE_HALF} ${NATIVEMATH_FLAGS_${target}_${abi}} -Wno-missing-prototypes)
  if(target STREQUAL nvptx64 AND abi STREQUAL pocl)
    # PoCL writes PTX 6.3 at most, whatever the GPU, so its file takes the oldest GPU's side of each
    # test. Its linker copies every variable, so it gets no shared tables.
    set(adapted ${PROJECT_BINARY_DIR}/objects/${target}/${abi}/c.bc)
    nativemath_edit_bitcode(${adapted} ${NATIVEMATH_RUN_TIME} exact-masks.sed nvvm-reflect,simplifycfg)
    set(c_bitcode ${adapted})
  elseif(target STREQUAL host AND abi IN_LIST NATIVEMATH_ENTRY_SETS)
    set(c_bitcode ${NATIVEMATH_VECTORS}/${abi}/c.ll)
    nativemath_link_host_entries(${abi} ${c_bitcode})
  endif()
  nativemath_link_bitcode(${output} ${wrappers} ${plain_floats} ${written} ${c_bitcode})
  nativemath_link_bitcode(${rounded} ${wrappers} ${rounded_floats} ${written} ${c_bitcode})
endfunction()

set(NATIVEMATH_BITCODE ${PROJECT_BINARY_DIR}/lib/nativemath)
set(NATIVEMATH_BITCODE_FILES "")
add_custom_target(nativemath-bitcode ALL)

foreach(target IN LISTS NATIVEMATH_TARGETS)
  if(NOT DEFINED NATIVEMATH_FOLDERS_${target})
    message(FATAL_ERROR "NATIVEMATH_TARGETS has '${target}'; the targets are nvptx64, amdgcn, host.")
  endif()
  set(folder ${NATIVEMATH_BITCODE}/${target})
  set(abis ${NATIVEMATH_GENERATED_FILES})
  list(FILTER abis INCLUDE REGEX "^abi/${target}/")
  list(TRANSFORM abis REPLACE "^abi/${target}/([^/]+)/.*" "\\1")
  list(REMOVE_DUPLICATES abis)
  if(NOT NATIVEMATH_PROCESSOR STREQUAL x86_64)
    list(REMOVE_ITEM abis pocl_avx512)
  endif()

  foreach(abi c ${abis})
    set(name nativemath-${target}-${abi})
    set(rounded ${folder}/correctly-rounded/${abi}.bc)
    add_custom_target(${name} DEPENDS ${folder}/${abi}.bc)
    if(abi STREQUAL c)
      nativemath_add_c_bitcode(${target} ${folder}/c.bc ${rounded})
    else()
      nativemath_add_abi_bitcode(${target} ${abi} ${folder}/c.bc ${folder}/${abi}.bc ${rounded})
      add_dependencies(${name} nativemath-${target}-c)
    endif()

    add_custom_target(${name}-correctly-rounded DEPENDS ${rounded})
    add_dependencies(${name}-correctly-rounded ${name})
    add_dependencies(nativemath-bitcode ${name}-correctly-rounded)
    list(APPEND NATIVEMATH_BITCODE_FILES ${target}/${abi}.bc ${target}/correctly-rounded/${abi}.bc)
    if(target STREQUAL nvptx64 AND abi IN_LIST NATIVEMATH_BANKLESS_ABIS)
      nativemath_add_bankless(${name} ${abi}.bc)
      nativemath_add_bankless(${name}-correctly-rounded correctly-rounded/${abi}.bc)
    endif()
  endforeach()
endforeach()
