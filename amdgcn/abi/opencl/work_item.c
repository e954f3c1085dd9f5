// OpenCL's work-item functions, from HSA's dispatch packet and, for the global offset, the hidden
// kernel arguments of code object version 5 and later.
#include <abi/opencl/work_item.h>

#define CONSTANT const __attribute__((address_space(4)))
#define REGISTERS(name)                                                                            \
  __builtin_amdgcn_##name##_x(), __builtin_amdgcn_##name##_y(), __builtin_amdgcn_##name##_z()

typedef struct {
  uint16_t header, setup, group_size[3], reserved;
  uint32_t grid_size[3];
} DispatchPacket;

typedef struct {
  uint8_t counts_and_sizes[40];
  uint64_t global_offset[3];
} HiddenArguments;

NM_INLINE CONSTANT DispatchPacket *packet(void) { return __builtin_amdgcn_dispatch_ptr(); }

BUILTIN unsigned get_work_dim(void) { return packet()->setup & 3; }
BUILTIN size_t get_local_id(unsigned d) { return along(d, REGISTERS(workitem_id), 0); }
BUILTIN size_t get_group_id(unsigned d) { return along(d, REGISTERS(workgroup_id), 0); }
BUILTIN size_t get_enqueued_local_size(unsigned d) { return d < 3 ? packet()->group_size[d] : 1; }
BUILTIN size_t get_global_size(unsigned d) { return d < 3 ? packet()->grid_size[d] : 1; }

// The last group may be short.
BUILTIN size_t get_local_size(unsigned d) {
  size_t full = get_enqueued_local_size(d), left = get_global_size(d) - get_group_id(d) * full;
  return left < full ? left : full;
}

BUILTIN size_t get_num_groups(unsigned d) {
  return (get_global_size(d) + get_enqueued_local_size(d) - 1) / get_enqueued_local_size(d);
}

BUILTIN size_t get_global_offset(unsigned d) {
  CONSTANT HiddenArguments *hidden = __builtin_amdgcn_implicitarg_ptr();
  return d < 3 ? hidden->global_offset[d] : 0;
}
