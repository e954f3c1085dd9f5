# Builds lib/nativemath/TARGET/ABI.bc: the C names, and each toolchain's names on top of them.

set(NATIVEMATH_FOLDERS_nvptx64 ptx-nvidiacl generic)
set(NATIVEMATH_FOLDERS_amdgcn amdgcn generic)
set(NATIVEMATH_FOLDERS_host generic)

# Without the last option clang 19 decides the tests of the GPU's generation at build time.
set(NATIVEMATH_FLAGS_nvptx64 --target=nvptx64-nvidia-cuda -march=sm_60 -nogpulib
    -Wno-unused-command-line-argument -mllvm -nvvm-reflect-enable=false)
set(NATIVEMATH_FLAGS_amdgcn --target=amdgcn-amd-amdhsa -nogpulib -fvisibility=default
    -Xclang -mcode-object-version=none)
set(NATIVEMATH_FLAGS_host --target=x86_64-pc-linux-gnu -march=x86-64-v3 -fPIC)

# OpenCL's half is __fp16, and on NVPTX its kernels have a triple of their own.
set(NATIVEMATH_NATIVE_HALF -Xclang -fnative-half-type -Xclang -fnative-half-arguments-and-returns)
set(NATIVEMATH_FLAGS_nvptx64_opencl --target=nvptx64-nvidia-nvcl)
set(NATIVEMATH_FLAGS_host_pocl_avx512 -march=x86-64-v4)

# PoCL writes PTX 6.3 at most, whatever the GPU, so its file takes the oldest GPU's side of each test.
set(NATIVEMATH_PASSES_nvptx64_pocl nvvm-reflect,simplifycfg)

# The prototypes count as a system header, so that a new row in the table does not rebuild every
# source. Vectorising would only be undone by the GPU back ends. The subnormal mode is the caller's,
# and without -no-implicit-float LLVM turns tests of bits back into floating-point comparisons.
set(NATIVEMATH_LIBRARY_FLAGS -std=gnu23 -O2 -ffreestanding -fno-math-errno -ffp-contract=off
    -fno-slp-vectorize -fno-vectorize -fno-convergent-functions -Wall -Wextra -Werror
    -Xclang -fdenormal-fp-math=dynamic -Xclang -no-implicit-float
    -Wmissing-prototypes -isystem ${NATIVEMATH_GENERATED}/internal)

# The C files under the folders, relative to the project. The first folder to have a path wins.
function(nativemath_sources variable)
  set(seen "")
  set(sources "")
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${folder}
         ${PROJECT_SOURCE_DIR}/${folder}/*.c)
    list(REMOVE_ITEM paths "" ${seen})
    list(APPEND seen ${paths})
    list(TRANSFORM paths PREPEND ${folder}/)
    list(APPEND sources ${paths})
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

function(nativemath_include_flags variable)
  list(TRANSFORM ARGN PREPEND -I${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE flags)
  set(${variable} ${flags} PARENT_SCOPE)
endfunction()

# A path in the build folder for what is made from a source, under `group`.
function(nativemath_object_path variable group source extension)
  string(REPLACE "${NATIVEMATH_GENERATED}/" "generated/" name ${source})
  string(REPLACE "${PROJECT_SOURCE_DIR}/" "" name ${name})
  set(path ${PROJECT_BINARY_DIR}/objects/${group}/${name}.${extension})
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  set(${variable} ${path} PARENT_SCOPE)
endfunction()

# Compiles each source for a target into bitcode that names no GPU, and sets `variable` to the files.
function(nativemath_compile_bitcode variable target group)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "PASSES" "SOURCES;FLAGS")
  nativemath_include_flags(includes ${NATIVEMATH_FOLDERS_${target}})
  set(neutral ${PROJECT_SOURCE_DIR}/cmake/neutral.sed)
  set(outputs "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    nativemath_object_path(output ${target}/${group} ${source} bc)
    set(language "")
    if(source MATCHES "\\.cl$")
      set(language -std=cl2.0 -cl-no-stdinc)
    endif()
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${NATIVEMATH_CLANG} ${NATIVEMATH_FLAGS_${target}} ${NATIVEMATH_LIBRARY_FLAGS}
              ${includes} ${arg_FLAGS} ${language}
              -MMD -MF ${output}.d -MQ ${output} -S -emit-llvm ${source}
              -o ${output}.ll
      COMMAND sed -E -i -f ${neutral} ${output}.ll
      COMMAND ${NATIVEMATH_OPT} -passes=verify${arg_PASSES} ${output}.ll -o ${output}
      DEPENDS ${source} ${neutral}
      DEPFILE ${output}.d
      VERBATIM)
    list(APPEND outputs ${output})
  endforeach()
  set(${variable} ${outputs} PARENT_SCOPE)
endfunction()

# Links bitcode files. Definitions in OVERRIDE replace those in INPUTS.
function(nativemath_link_bitcode output)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OVERRIDE" "INPUTS")
  list(TRANSFORM arg_OVERRIDE PREPEND --override= OUTPUT_VARIABLE override)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${NATIVEMATH_LLVM_LINK} --suppress-warnings ${arg_INPUTS} ${override} -o ${output}
    DEPENDS ${arg_INPUTS} ${arg_OVERRIDE}
    VERBATIM)
endfunction()

function(nativemath_add_c_bitcode target output)
  nativemath_sources(sources ${NATIVEMATH_FOLDERS_${target}})
  list(FILTER sources EXCLUDE REGEX "^[^/]+/abi/")
  nativemath_compile_bitcode(written ${target} c SOURCES ${sources})
  nativemath_generated(sources defaults/)
  nativemath_compile_bitcode(defaults ${target} c SOURCES ${sources} FLAGS -DNM_DEFAULT=NM_PUBLIC)
  set(linked ${PROJECT_BINARY_DIR}/objects/${target}/written.bc)
  nativemath_link_bitcode(${linked} INPUTS ${written})
  nativemath_link_bitcode(${output} INPUTS ${defaults} OVERRIDE ${linked})
endfunction()

function(nativemath_run_opt output input)
  add_custom_command(OUTPUT ${output} COMMAND ${NATIVEMATH_OPT} ${ARGN} ${input} -o ${output}
                     DEPENDS ${input} VERBATIM)
endfunction()

# The wrappers only move lanes: the full optimiser would take minutes and gain nothing.
function(nativemath_compile_wrappers variable target abi pattern)
  nativemath_generated(sources ${pattern})
  nativemath_compile_bitcode(wrappers ${target} ${abi} SOURCES ${sources}
    FLAGS ${NATIVEMATH_NATIVE_HALF} ${NATIVEMATH_FLAGS_${target}_${abi}} -Wno-missing-prototypes
          -Wno-psabi -Xclang -disable-llvm-passes -fno-strict-aliasing
    PASSES ,sroa,instsimplify)
  set(${variable} ${wrappers} PARENT_SCOPE)
endfunction()

# A toolchain's file holds its generated wrappers, the sources under FOLDER/abi/ABI/, and c.bc.
function(nativemath_add_abi_bitcode target abi c_bitcode output)
  nativemath_compile_wrappers(wrappers ${target} ${abi} abi/${target}/${abi}/)
  list(TRANSFORM NATIVEMATH_FOLDERS_${target} APPEND /abi/${abi} OUTPUT_VARIABLE folders)
  nativemath_sources(sources ${folders})
  nativemath_compile_bitcode(written ${target} ${abi} SOURCES ${sources}
    FLAGS ${NATIVEMATH_NATIVE_HALF} ${NATIVEMATH_FLAGS_${target}_${abi}} -Wno-missing-prototypes)
  if(DEFINED NATIVEMATH_PASSES_${target}_${abi})
    set(adapted ${PROJECT_BINARY_DIR}/objects/${target}/${abi}/c.bc)
    nativemath_run_opt(${adapted} ${c_bitcode} -passes=${NATIVEMATH_PASSES_${target}_${abi}})
    set(c_bitcode ${adapted})
  endif()
  nativemath_link_bitcode(${output} INPUTS ${wrappers} ${written} ${c_bitcode})
endfunction()

# The same file with its ordinary float names bound to the cr_ functions.
function(nativemath_add_correctly_rounded_bitcode target abi plain output)
  if(abi STREQUAL c)
    nativemath_compile_wrappers(wrappers ${target} c correctly-rounded/c.c)
    set(renames ${NATIVEMATH_GENERATED}/correctly-rounded/renames.yaml)
    set(renamed ${PROJECT_BINARY_DIR}/objects/${target}/renamed.bc)
    nativemath_run_opt(${renamed} ${plain} -passes=rewrite-symbols -rewrite-map-file=${renames})
    nativemath_link_bitcode(${output} INPUTS ${renamed} ${wrappers})
  else()
    nativemath_compile_wrappers(wrappers ${target} ${abi} correctly-rounded/${target}/${abi}.c)
    nativemath_link_bitcode(${output} INPUTS ${plain} OVERRIDE ${wrappers})
  endif()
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

  foreach(abi c ${abis})
    set(name nativemath-${target}-${abi})
    add_custom_target(${name} DEPENDS ${folder}/${abi}.bc)
    if(abi STREQUAL c)
      nativemath_add_c_bitcode(${target} ${folder}/c.bc)
    else()
      nativemath_add_abi_bitcode(${target} ${abi} ${folder}/c.bc ${folder}/${abi}.bc)
      add_dependencies(${name} nativemath-${target}-c)
    endif()

    set(rounded ${folder}/correctly-rounded/${abi}.bc)
    nativemath_add_correctly_rounded_bitcode(${target} ${abi} ${folder}/${abi}.bc ${rounded})
    add_custom_target(${name}-correctly-rounded DEPENDS ${rounded})
    add_dependencies(${name}-correctly-rounded ${name})
    add_dependencies(nativemath-bitcode ${name}-correctly-rounded)
    list(APPEND NATIVEMATH_BITCODE_FILES ${target}/${abi}.bc ${target}/correctly-rounded/${abi}.bc)
  endforeach()
endforeach()
