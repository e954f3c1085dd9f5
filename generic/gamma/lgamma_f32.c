// lgamma and lgamma_r in float; lgamma.h has the method. Both forms that use the logarithm are
// above 1/2, so the hardware's log2 will do, whose error is absolute.
#include <gamma/lgamma.h>
#include <log/split_log2.h>

NM_INLINE float log_gamma_of_positive(float x) {
  // 1 + x is rounded, but ln Gamma is flat there beside the size of ln x.
  bool is_small = x < 0.5f;
  float middle = log_gamma_near_zeros(is_small ? add(x, 1.0f) : x);
  if (!is_small && x < 8.0f)
    return middle;
  float log2_x = log2_by_parts(x);
  float above = stirling_series(x, fma(log2_x, LN_2_F32, -1.0f));
  float below = fma(log2_x, -LN_2_F32, middle);
  return is_small ? below : above;
}
