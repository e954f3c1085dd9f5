// libdevice's clients state their flush-to-zero mode through __nvvm_reflect.
#pragma once

#include <target/ptx.h>

// As with SM_AT_LEAST, keep the test alone in its `if`.
#define CALLER_FLUSHES __nvvm_reflect("__CUDA_FTZ")
