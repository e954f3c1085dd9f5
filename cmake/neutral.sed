# Removes from LLVM IR what would tie it to one GPU or clash with the caller's module.
/^!llvm\.module\.flags = /d
/^!(llvm\.ident|opencl\.ocl\.version) = /d
/^attributes #/ s/ noimplicitfloat//
/^attributes #/ s/\{ \}/{ nounwind }/

# No GPU instruction of the library traps and every loop ends, so an unused result may be dropped.
/^target triple = "(nvptx64|amdgcn)/,$ {
  /^attributes #/ { / willreturn/! s/ nounwind/ nounwind willreturn/ }
}
# Names the vector forms of a fence, without which it would keep a CPU's loop from being vectorised.
/^target triple = "(x86_64|aarch64)/,$ {
  /^attributes #/ s/ nobuiltin//
  s/call .*@(llvm\.arithmetic\.fence)\.f32\([^)]*\)/& "vector-function-abi-variant"="_ZGV_LLVM_N2v_\1.f32(\1.v2f32),_ZGV_LLVM_N4v_\1.f32(\1.v4f32),_ZGV_LLVM_N8v_\1.f32(\1.v8f32),_ZGV_LLVM_N16v_\1.f32(\1.v16f32)"/
  s/call .*@(llvm\.arithmetic\.fence)\.f64\([^)]*\)/& "vector-function-abi-variant"="_ZGV_LLVM_N2v_\1.f64(\1.v2f64),_ZGV_LLVM_N4v_\1.f64(\1.v4f64),_ZGV_LLVM_N8v_\1.f64(\1.v8f64)"/
}

/^target triple = "x86_64/,$ b
/^attributes #/ s/ "(target-cpu|target-features|frame-pointer)"="[^"]*"//g
