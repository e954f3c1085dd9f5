// Half tanh, by the rational function.
#include <half/forms.h>
#include <half/tanh.h>

CLAMPED_F16_FORMS(tanh, rational_tanh, TANH_SATURATION)
