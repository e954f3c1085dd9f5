#include <nativemath.h>

float evaluate(float x, nm_f16 *h) {
  *h = nm_native_tanh(*h);
  return nm_log(x);
}
