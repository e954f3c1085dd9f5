# Keeps `bits & 0x7fffffff` exact in NVIDIA's IR. The caller's LLVM turns that mask into fabs, which it
# writes as abs.ftz under flush-to-zero, so a subnormal's bits would read as 0. So the mask is hidden,
# unless the bits are constant or the mode is known to keep subnormals. `canonicalize` of the least
# subnormal tells the mode, and stays unfolded while that is unknown; LLVM 19 would fold a comparison
# of it before the function is inlined into its caller.

# A twin only ever sees constants, and must fold.
/^define .*@twin_/,/^}/ b

s/^  %([[:alnum:]._]+) = and i32 (%[^,]+), 2147483647$/\
  %least.\1 = call float @llvm.canonicalize.f32(float 0x36A0000000000000)\
  %word.\1 = bitcast float %least.\1 to i32\
  %told.\1 = call i1 @llvm.is.constant.i32(i32 %word.\1)\
  %kept.\1 = select i1 %told.\1, i32 %word.\1, i32 0\
  %flushes.\1 = icmp eq i32 %kept.\1, 0\
  %known.\1 = call i1 @llvm.is.constant.i32(i32 \2)\
  %hidden.\1 = call i32 asm "", "=r,0"(i32 2147483647) nounwind willreturn memory(none)\
  %safe.\1 = select i1 %known.\1, i32 2147483647, i32 %hidden.\1\
  %mask.\1 = select i1 %flushes.\1, i32 %safe.\1, i32 2147483647\
  %\1 = and i32 \2, %mask.\1/
