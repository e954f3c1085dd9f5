// bfloat16 tanh, by half's rational function.
#include <half/forms.h>
#include <half/tanh.h>

ROUNDED_FORMS(bf16, tanh, tanh_for_bf16)
