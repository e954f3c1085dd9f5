# Keeps `bits & 0x7fffffff` exact in NVIDIA's IR. The caller's LLVM turns that mask into fabs, which it
# writes as abs.ftz under flush-to-zero, so a subnormal's bits would read as 0. In that mode alone,
# where the least subnormal equals zero, the mask is hidden, unless the bits are constant. In any other
# it folds back to a constant. LLVM 19 learns the mode only from clang's -mlink-builtin-bitcode.

# A twin only ever sees constants, and must fold.
/^define .*@twin_/,/^}/ b

s/^  %([[:alnum:]._]+) = and i32 (%[^,]+), 2147483647$/\
  %flushes.\1 = fcmp oeq float 0x36A0000000000000, 0.0\
  %known.\1 = call i1 @llvm.is.constant.i32(i32 \2)\
  %hidden.\1 = call i32 asm "", "=r,0"(i32 2147483647) nounwind willreturn memory(none)\
  %safe.\1 = select i1 %known.\1, i32 2147483647, i32 %hidden.\1\
  %mask.\1 = select i1 %flushes.\1, i32 %safe.\1, i32 2147483647\
  %\1 = and i32 \2, %mask.\1/
