"""compile_triton.py EXAMPLE_FOLDER BITCODE: writes fp32.ptx and fp64.ptx, without a GPU."""

import sys

import triton
from triton.backends.compiler import GPUTarget

sys.path.insert(0, sys.argv[1])
from elementwise import BLOCK, evaluate

for element in ("*fp32", "*fp64"):
    signature = {"inputs": element, "outputs": element, "block": "constexpr"}
    source = triton.compiler.ASTSource(evaluate, signature, {"block": BLOCK})
    options = {"extern_libs": {"libdevice": sys.argv[2]}}
    kernel = triton.compile(source, target=GPUTarget("cuda", 90, 32), options=options)
    with open(f"{element[1:]}.ptx", "w") as file:
        file.write(kernel.asm["ptx"])
