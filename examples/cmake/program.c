#include <nativemath.h>
#include <stdio.h>

int main(void) { printf("e = %.15f\n", nm_exp(1.0)); }
