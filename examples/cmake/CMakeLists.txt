# A project that uses an installed nativemath, or fetches it when NATIVEMATH_URL is given.
cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES C)

if(NATIVEMATH_URL)
  include(FetchContent)
  set(NATIVEMATH_TARGETS nvptx64 CACHE STRING "")
  FetchContent_Declare(nativemath GIT_REPOSITORY ${NATIVEMATH_URL} GIT_TAG main)
  FetchContent_MakeAvailable(nativemath)
else()
  find_package(nativemath 0.1 REQUIRED)
endif()

nativemath_add_kernel(kernel SOURCE kernel.cl TARGET nvptx64 ARCH sm_90)

add_executable(program program.c)
target_link_libraries(program PRIVATE nativemath::nativemath)
