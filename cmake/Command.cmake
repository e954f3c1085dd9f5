# Lays out the nativemath command in the build folder as it is in an installed prefix.

file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tools tools/command/*.py)
foreach(module IN LISTS modules)
  configure_file(tools/${module} ${PROJECT_BINARY_DIR}/share/nativemath/${module} COPYONLY)
endforeach()
configure_file(tools/command/nativemath.in ${PROJECT_BINARY_DIR}/bin/nativemath @ONLY)

add_executable(nativemath::command IMPORTED GLOBAL)
set_target_properties(nativemath::command PROPERTIES
  IMPORTED_LOCATION ${PROJECT_BINARY_DIR}/bin/nativemath
  NATIVEMATH_BITCODE ${NATIVEMATH_BITCODE}
  NATIVEMATH_LLVM_VERSION ${NATIVEMATH_LLVM_VERSION})
