// Stands for AdaptiveCpp's own bitcode: a builtin to be replaced, and one to be kept.
float __acpp_sscp_exp2_f32(float x) { return -x; }
int __acpp_sscp_get_group_id_x(void) { return 7; }
