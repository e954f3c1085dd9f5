# Which sources make up a build of the library.
#
# A unit is one compilation of a source: its path, then `:32` or `:64` for the bits of its type Real
# (generic/core/real.h). NAME_f32_f64.c makes two units, which count as NAME_f32.c and NAME_f64.c.

# The units under the folders, relative to the project. The first folder to have a path wins, which
# is also the rule by which the compiler finds a header.
function(nativemath_units variable)
  set(seen "")
  set(units "")
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${folder}
         ${PROJECT_SOURCE_DIR}/${folder}/*.c)
    list(FILTER paths EXCLUDE REGEX "^(abi|folding)/")
    foreach(path IN LISTS paths)
      set(precisions 32)
      if(path MATCHES "_f32_f64\\.c$")
        set(precisions 32 64)
      elseif(path MATCHES "_f64\\.c$")
        set(precisions 64)
      endif()
      foreach(bits IN LISTS precisions)
        string(REPLACE _f32_f64.c _f${bits}.c name ${path})
        if(NOT name IN_LIST seen)
          list(APPEND seen ${name})
          list(APPEND units ${folder}/${path}:${bits})
        endif()
      endforeach()
    endforeach()
  endforeach()
  set(${variable} ${units} PARENT_SCOPE)
endfunction()

# For a unit, or a bare path, sets `source`, its `precision` flag, and `output`: a path in the build
# folder for what is made from it, under `group`.
function(nativemath_open_unit unit group extension)
  string(REGEX REPLACE ":(32|64)$" "" source ${unit})
  cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
  set(precision "")
  if(unit MATCHES ":64$")
    set(precision -DREAL_BITS=64)
    set(extension 64.${extension})
  endif()
  nativemath_object_path(output ${group} ${source} ${extension})
  return(PROPAGATE source precision output)
endfunction()

function(nativemath_object_path variable group source extension)
  string(REPLACE "${NATIVEMATH_GENERATED}/" "generated/" name ${source})
  string(REPLACE "${PROJECT_BINARY_DIR}/objects/" "" name ${name})
  string(REPLACE "${PROJECT_SOURCE_DIR}/" "" name ${name})
  set(path ${PROJECT_BINARY_DIR}/objects/${group}/${name}.${extension})
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  set(${variable} ${path} PARENT_SCOPE)
endfunction()

function(nativemath_include_flags variable)
  list(TRANSFORM ARGN PREPEND -I${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE flags)
  set(${variable} ${flags} PARENT_SCOPE)
endfunction()

# Sets `variable` to generated sources of the forms that the compiled units leave undefined. Beside
# them, generated/defaults/NAME/definitions.tsv says which file defines each function.
function(nativemath_generate_defaults variable name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "UNITS;COMPILED")
  list(TRANSFORM arg_UNITS REPLACE ":(32|64)$" "" OUTPUT_VARIABLE sources)
  set(folder ${NATIVEMATH_GENERATED}/defaults/${name})
  set(defaults ${folder}/scalars.c ${folder}/pairs.c ${folder}/aliases.c)
  add_custom_command(
    OUTPUT ${folder}/definitions.tsv ${defaults}
    COMMAND ${Python3_EXECUTABLE} -B -m generator.definitions ${folder} --nm ${NATIVEMATH_NM}
            --sources ${sources} --compiled ${arg_COMPILED}
    DEPENDS ${arg_COMPILED} ${NATIVEMATH_GENERATOR_INPUTS}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
  set(${variable} ${defaults} PARENT_SCOPE)
endfunction()
