# Builds lib/libnativemath.so and .a, with the C names.

# Compiles each source for the host, and sets `variable` to the object files.
function(nativemath_compile_objects variable group)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;FLAGS")
  set(outputs "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    nativemath_object_path(output ${group} ${source} o)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${NATIVEMATH_CLANG} ${NATIVEMATH_FLAGS_host} ${NATIVEMATH_LIBRARY_FLAGS} ${arg_FLAGS}
              -ffunction-sections -fdata-sections -MMD -MF ${output}.d -MQ ${output} -c ${source}
              -o ${output}
      DEPENDS ${source}
      DEPFILE ${output}.d
      VERBATIM)
    list(APPEND outputs ${output})
  endforeach()
  set(${variable} ${outputs} PARENT_SCOPE)
endfunction()

# Adds the target nativemath-NAME-object, which builds objects/NAME.o from the source folders. It is
# one object so that, in an archive too, a written function always beats its weak default.
function(nativemath_add_host_object name)
  nativemath_include_flags(includes ${ARGN})
  nativemath_sources(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "^[^/]+/abi/")
  nativemath_generated(defaults defaults/)
  nativemath_compile_objects(objects ${name}
                             SOURCES ${sources} ${defaults} host/bfloat16_runtime.c
                             FLAGS ${includes} -DNM_DEFAULT=[[gnu::weak]])
  set(output ${PROJECT_BINARY_DIR}/objects/${name}.o)
  add_custom_command(OUTPUT ${output} COMMAND ${NATIVEMATH_LLD} -r --unique ${objects} -o ${output}
                     DEPENDS ${objects} VERBATIM)
  add_custom_target(nativemath-${name}-object DEPENDS ${output})
endfunction()

nativemath_add_host_object(native generic)

add_library(nativemath SHARED ${PROJECT_BINARY_DIR}/objects/native.o)
add_library(nativemath-static STATIC ${PROJECT_BINARY_DIR}/objects/native.o)
target_link_options(nativemath PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic)
set_target_properties(nativemath PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
foreach(library nativemath nativemath-static)
  add_library(nativemath::${library} ALIAS ${library})
  add_dependencies(${library} nativemath-native-object)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME nativemath LINKER_LANGUAGE C
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
