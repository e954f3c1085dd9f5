#include <stdio.h>

float __acpp_sscp_exp2_f32(float);
int __acpp_sscp_get_group_id_x(void);

int main(void) {
  printf("%g in group %d\n", __acpp_sscp_exp2_f32(3), __acpp_sscp_get_group_id_x());
}
