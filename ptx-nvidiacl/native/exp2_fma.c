// native_exp2_fma in float. Rounding to an integer would go through the special-function unit, so
// x is mapped to just under 1, where floats are 2^-24 apart: one saturating fma, rounded down, then
// takes the floor and stops at 128.
#include <native/exp2_fma.h>
#include <target/clamp.h>

NM_PUBLIC float nm_native_exp2_fma_f32(float x) {
  float bounded = at_least(x, -127.0f);
  float mapped = PTX(float, "f", "fma.rm.sat.f32 %0, %1, %2, %3;", "f"(bounded), "f"(0x1p-24f),
                     "f"(1 - 0x1p-17f));
  float whole = fma(mapped, 0x1p24f, 128 - 0x1p24f);
  // The low bits of `mapped` are whole - 128.
  float scale = as_f32((bits_of(mapped) + 255) << 23);
  return mul(exp2_of_fraction(sub(bounded, whole)), scale);
}
