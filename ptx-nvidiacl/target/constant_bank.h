// Double constants in the constant bank. ptxas builds a literal with two moves at every use, but
// loads a banked one with one instruction, which it hoists out of loops.
#pragma once

#include <core/polynomial.h>
#include <target/ptx.h>

#define NM_BANKED __attribute__((address_space(4)))

// LLVM would fold a plain load back into a literal. One whose low word is zero is a free operand.
NM_INLINE double banked(NM_BANKED const double *constant) {
  if (low_word(*constant) == 0)
    return *constant;
  return PTX(double, "d", "ld.const.f64 %0, [%1];", "l"(constant));
}

NM_INLINE double horner(double x, NM_BANKED const double *coefficients, int count) {
  double sum = banked(&coefficients[count - 1]);
#pragma clang loop unroll(full)
  for (int i = count - 2; i >= 0; i--)
    sum = fma(sum, x, banked(&coefficients[i]));
  return sum;
}
