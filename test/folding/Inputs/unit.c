#include <nativemath.h>

#ifdef FILLS_BANK
__attribute__((address_space(4))) float own_table[1 << 14] = {1};
#endif

__attribute__((nvptx_kernel)) void unit_000(double *x, float *y) {
  *x = nm_exp(*x) + nm_log(*x) + nm_sin(*x) + nm_erf(*x) + nm_atan(*x) + nm_tanh(*x) + nm_j0(*x);
  *y = nm_sin(*y);
}
