// OpenCL's work-item functions. NVIDIA's OpenCL driver passes the global offset in %envreg3 to 5
// and the number of dimensions in %envreg9; a launch through CUDA leaves them zero.
#include <abi/opencl/work_item.h>

#define ENVIRONMENT(n)                                                                             \
  ({                                                                                               \
    unsigned value;                                                                                \
    __asm__("mov.b32 %0, %%envreg" #n ";" : "=r"(value));                                          \
    value;                                                                                         \
  })
#define REGISTERS(name)                                                                            \
  __nvvm_read_ptx_sreg_##name##_x(), __nvvm_read_ptx_sreg_##name##_y(),                            \
      __nvvm_read_ptx_sreg_##name##_z()

BUILTIN size_t get_local_id(unsigned d) { return along(d, REGISTERS(tid), 0); }
BUILTIN size_t get_local_size(unsigned d) { return along(d, REGISTERS(ntid), 1); }
BUILTIN size_t get_group_id(unsigned d) { return along(d, REGISTERS(ctaid), 0); }
BUILTIN size_t get_num_groups(unsigned d) { return along(d, REGISTERS(nctaid), 1); }
BUILTIN size_t get_global_size(unsigned d) { return get_num_groups(d) * get_local_size(d); }
BUILTIN size_t get_enqueued_local_size(unsigned d) { return get_local_size(d); }

BUILTIN size_t get_global_offset(unsigned d) {
  return along(d, ENVIRONMENT(3), ENVIRONMENT(4), ENVIRONMENT(5), 0);
}

BUILTIN unsigned get_work_dim(void) {
  unsigned in_use = get_global_size(2) > 1 ? 3 : get_global_size(1) > 1 ? 2 : 1;
  return ENVIRONMENT(9) ?: in_use;
}
