# Removes from LLVM IR what would tie it to one GPU or clash with the caller's module.
/^!llvm\.module\.flags = /d
/^!(llvm\.ident|opencl\.ocl\.version) = /d
/^attributes #/ s/ noimplicitfloat//
/^target triple = "x86_64/,$ b
/^attributes #/ s/ "(target-cpu|target-features|frame-pointer)"="[^"]*"//g
