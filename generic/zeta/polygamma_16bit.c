// polygamma in half. Some halves lie so near a negative zero of digamma that the float form's
// absolute error is most of a last place, so order 0 takes digamma's own half form. No bfloat16
// lies that near, and that type keeps its generated form.
#include <nm.h>

NM_PUBLIC f16 nm_polygamma_f16(int n, f16 x) {
  return n == 0 ? nm_digamma_f16(x) : to_f16(nm_polygamma_f32(n, to_f32(x)));
}
