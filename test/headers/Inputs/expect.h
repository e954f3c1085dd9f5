// Assertions that read alike in C and C++.
#include <nativemath.h>
#include <stdio.h>
#include <string.h>

static int failures;

#define EXPECT(...)                                                                                \
  ((__VA_ARGS__) ? (void)0 : (void)(failures++, printf("line %d: %s\n", __LINE__, #__VA_ARGS__)))

#ifdef __cplusplus
#include <type_traits>
#define HAS_TYPE(type, ...) std::is_same<decltype(__VA_ARGS__), type>::value
#else
#define HAS_TYPE(type, ...) _Generic((__VA_ARGS__), type: 1, default: 0)
#endif
