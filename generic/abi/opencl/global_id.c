// The work-item functions that follow from the others.
#include <abi/opencl/work_item.h>

NM_INLINE size_t place(unsigned d) {
  return get_group_id(d) * get_enqueued_local_size(d) + get_local_id(d);
}

BUILTIN size_t get_global_id(unsigned d) { return place(d) + get_global_offset(d); }

BUILTIN size_t get_global_linear_id(void) {
  return (place(2) * get_global_size(1) + place(1)) * get_global_size(0) + place(0);
}

BUILTIN size_t get_local_linear_id(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) +
         get_local_id(0);
}
