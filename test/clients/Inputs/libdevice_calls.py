"""Prints CUDA source with a kernel for each declaration in a list of libdevice's symbols."""

import re
import sys
from pathlib import Path

C_TYPES = {"i16": "unsigned short", "i32": "int", "i64": "long long"}
PREAMBLE = r"""
#ifndef __global__
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#endif
struct Input { double double_[4]; long long i64_[4]; float float_[4]; int i32_[4]; };
union Slot { double double_; long long i64_; float float_; int i32_; unsigned short i16_; };
static __device__ unsigned thread() {
  unsigned block, lane;
  asm("mov.u32 %0, %%ctaid.x; mov.u32 %1, %%tid.x;" : "=r"(block), "=r"(lane));
  return block * 256 + lane;
}
"""
SLOTS = 3


def declarations(path):
    """The name without its prefix, the result and the parameters."""
    text = re.sub(r" ?zeroext", "", Path(path).read_text())
    found = re.findall(r"declare (\w+) @__nv_(\w+)\((.*)\)", text)
    return [(name, result, parameters.split(", ")) for result, name, parameters in found]


def stored_kinds(name, parameters):
    """What the function stores through its pointers."""
    if re.fullmatch(r"(nan|r?norm)f?", name):
        return []
    kind = "i32" if name.startswith(("frexp", "remquo")) else parameters[0]
    return [kind] * parameters.count("ptr")


def kernel(name, result, parameters):
    stored = stored_kinds(name, parameters)
    inputs = [
        (C_TYPES.get(k, k), f"in.{k.replace('i16', 'i32')}_[{i}]")
        for i, k in enumerate(parameters)
        if k != "ptr"
    ]
    inputs += [(f"{C_TYPES.get(k, k)} *", f"&out[{i + 1}].{k}_") for i, k in enumerate(stored)]
    if re.fullmatch(r"r?normf?", name):
        inputs = [("int", "1 + (in.i32_[0] & 3)"), (f"const {result} *", f"in.{result}_")]
    elif re.fullmatch(r"nanf?", name):
        inputs = [("const char *", '""')]
    elif re.fullmatch(r"[jy]nf?", name):
        inputs[0] = ("int", "in.i32_[0] % 9")
    types, arguments = (", ".join(part) for part in zip(*inputs, strict=True))
    keep = "" if result == "void" else f"out[0].{result}_ = "
    return (
        f'extern "C" __device__ {C_TYPES.get(result, result)} __nv_{name}({types});\n'
        f'extern "C" __global__ void call_{name}(const Input *inputs, Slot *outputs) {{\n'
        f"  const Input &in = inputs[thread()]; (void)in;\n"
        f"  Slot *out = outputs + {SLOTS} * thread();\n"
        f"  {keep}__nv_{name}({arguments});\n}}\n"
    )


if __name__ == "__main__":
    print(PREAMBLE + "".join(kernel(*declaration) for declaration in declarations(sys.argv[1])))
