# Removes from LLVM IR what would tie it to one GPU, clash with the caller's module or follow its mode.
/^!llvm\.module\.flags = /d
/^!(llvm\.ident|opencl\.ocl\.version) = /d
/^attributes #/ s/ noimplicitfloat//
/^target triple = "x86_64/,$ b
/^attributes #/ s/ "(target-cpu|target-features|frame-pointer)"="[^"]*"//g

# C's negation is the one arithmetic operator that the sources use. On NVPTX the caller's
# flush-to-zero mode would make it drop a subnormal, so it becomes the same instruction as inline PTX.
/^target triple = "nvptx64/,$ s/= fneg (float [^,]+)/= call float asm "neg.f32 $0, $1;", "=f,f"(\1) nounwind willreturn memory(none)/
