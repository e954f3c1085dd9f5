// One source for a GPU kernel and for a host function that loops over the same indices.
#pragma once

#if defined(__CUDACC__)
#define NM_KERNEL extern "C" __global__
#define FIRST_INDEX (blockIdx.x * blockDim.x + threadIdx.x)
#define INDEX_STRIDE (gridDim.x * blockDim.x)
#elif defined(__NVPTX__)
#define NM_KERNEL __attribute__((nvptx_kernel))
#define FIRST_INDEX                                                                                \
  ((unsigned)__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() +                      \
   __nvvm_read_ptx_sreg_tid_x())
#define INDEX_STRIDE ((unsigned)__nvvm_read_ptx_sreg_nctaid_x() * __nvvm_read_ptx_sreg_ntid_x())
#else
#define NM_KERNEL
#define FIRST_INDEX 0u
#define INDEX_STRIDE 1u
#endif

// NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is a name that the macro declares.
#define FOR_EACH_INDEX(i, count) for (unsigned i = FIRST_INDEX; i < (count); i += INDEX_STRIDE)
