# Turns the loads from the constant bank into ones that LLVM folds to the numbers themselves.
/^@nativemath_table_/ s/ externally_initialized//
/asm "ld\.const/ s/= (tail )?call (float|double) asm "[^(]*\(ptr addrspace\(4\) (nonnull )?(.*)\) #.*/= load \2, ptr addrspace(4) \4/
