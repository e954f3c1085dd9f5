// The primitives that a target may do better. A target replaces a header under target/ with its own
// file of the same name; this file states what each must do.
//
// Library code does no floating-point arithmetic with C's operators, negation and comparison
// aside: the caller's flags would fuse and reorder it after linking. For NVPTX the build
// protects negation; see cmake/neutral.sed.
#pragma once

#include <core/bits.h>

// For float and double, rounded once to nearest, and never rewritten:
//   add  sub  mul  fma  divide  square_root
//   minimum  maximum    a NaN loses to a number; zeros of both signs give either
//   absolute  round_even  round_down  round_up  round_toward_zero
//   nearest_int         ties to even; saturates; NaN gives any value
#include <target/arithmetic.h>

// Approximations. The float ones read a subnormal argument as zero and may flush a subnormal
// result; zero, infinity and NaN give what the exact function gives.
//   approx_recip(float)    1 ULP from the correctly rounded result
//   approx_rsqrt(float)    relative 2^-22.9
//   approx_sqrt(float)     relative 2^-23
//   approx_exp2(float)     2 ULP from the correctly rounded result; exactly 1 at 0
//   approx_log2(float)     absolute 2^-22 on (0.5, 2), else relative 2^-22; exactly 0 at 1
//   approx_recip(double), approx_rsqrt(double)   relative 2^-19.5, for normal arguments and results
#include <target/approximate.h>

// Conversions, rounded once to nearest:
//   to_f32(f16 | bf16 | double)   to_f64(float)   to_f16(float)   to_bf16(float)
//   to_f16x2(float, float)        to_bf16x2(float, float)
// core/convert.h adds those between double and the 16-bit types.
#include <target/convert.h>

// add, sub, mul and fma on f16x2 and bf16x2, each lane rounded once, subnormals kept.
#include <target/packed.h>
