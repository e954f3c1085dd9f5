// Work items on the host, where a kernel is a function. Its caller says which item of a
// one-dimensional range the calling thread is at; each item is a group of its own.
#include <abi/opencl/work_item.h>

static _Thread_local size_t item, item_count;

void nm_set_work_item(size_t index, size_t count) {
  item = index;
  item_count = count;
}

BUILTIN unsigned get_work_dim(void) { return 1; }
BUILTIN size_t get_local_id([[maybe_unused]] unsigned d) { return 0; }
BUILTIN size_t get_local_size([[maybe_unused]] unsigned d) { return 1; }
BUILTIN size_t get_enqueued_local_size(unsigned d) { return get_local_size(d); }
BUILTIN size_t get_group_id(unsigned d) { return d == 0 ? item : 0; }
BUILTIN size_t get_num_groups(unsigned d) { return d == 0 ? item_count : 1; }
BUILTIN size_t get_global_size(unsigned d) { return get_num_groups(d); }
BUILTIN size_t get_global_offset([[maybe_unused]] unsigned d) { return 0; }
