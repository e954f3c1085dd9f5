// lgamma and lgamma_r in double; lgamma.h has the method. The comparisons read the high word, which
// spares the double unit.
#include <gamma/lgamma.h>

NM_INLINE double log_gamma_of_positive(double x) {
  bool is_small = high_word(x) < high_word(0.5), is_large = high_word(x) >= high_word(8.0);
  // 1 + x is rounded, but ln Gamma is flat there beside the size of ln x.
  double middle = 0;
  if (!is_large)
    middle = log_gamma_near_zeros(add(x, is_small ? 1.0 : 0.0));
  if (!is_small && !is_large)
    return middle;
  double log_x = log_normal(x);
  double above = stirling_series(x, sub(log_x, 1.0));
  double below = sub(middle, log_x);
  return is_small ? below : above;
}
