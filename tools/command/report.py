"""What `nativemath inspect` says about each kernel of a PTX file."""

import json
import re
from collections import Counter
from dataclasses import asdict, dataclass

from . import ptx_requirements as requirements
from .ptx import Module

ARITHMETIC = {
    *("add", "sub", "mul", "mad", "fma", "div", "rcp", "sqrt", "rsqrt", "ex2", "tanh"),
    *("abs", "neg", "min", "max", "copysign", "set", "setp", "testp"),
}


@dataclass(frozen=True)
class KernelReport:
    """Counts are of instructions in the text of the kernel and of every function that it calls."""

    name: str
    instructions: int
    approximate: dict[str, int]
    packed_half: dict[str, int]
    scalar_half: dict[str, int]
    double: dict[str, int]
    local_bytes: int
    unresolved_calls: list[str]
    least_sm: int
    least_ptx: str
    # If there are any, the least sm and version are the file's own.
    unknown_instructions: list[str]


def having(counts: dict[str, int], *wanted: str) -> dict[str, int]:
    return {code: n for code, n in counts.items() if set(wanted).intersection(code.split("."))}


def describe(module: Module, name: str) -> KernelReport:
    names = module.reachable(name)
    functions = [module.functions[n] for n in names if n in module.functions]
    counts = dict(sorted(Counter(code for f in functions for code in f.opcodes).items()))
    arithmetic = {code: n for code, n in counts.items() if code.partition(".")[0] in ARITHMETIC}

    needs = [requirements.of_special_register(r) for f in functions for r in f.special_registers]
    needs += filter(None, map(requirements.of_opcode, counts))
    unknown = [code for code in counts if not requirements.of_opcode(code)]
    if unknown:
        needs.append(
            requirements.Requirement(int(re.sub(r"\D", "", module.target)), module.version)
        )
    least = requirements.combine(needs)
    return KernelReport(
        name=name,
        instructions=sum(counts.values()),
        approximate=having(counts, "approx", "full"),
        packed_half=having(arithmetic, "f16x2", "bf16x2"),
        scalar_half=having(arithmetic, "f16", "bf16"),
        double=having(arithmetic, "f64"),
        local_bytes=sum(function.local_bytes for function in functions),
        unresolved_calls=sorted(names - set(module.functions)),
        least_sm=least.sm,
        least_ptx=dotted(least.ptx),
        unknown_instructions=unknown,
    )


def dotted(version: tuple[int, int]) -> str:
    return f"{version[0]}.{version[1]}"


def kernels(module: Module) -> list[KernelReport]:
    return [describe(module, name) for name, f in module.functions.items() if f.is_kernel]


def as_json(module: Module) -> str:
    header = {"version": 1, "target": module.target, "ptx_version": dotted(module.version)}
    return json.dumps(header | {"kernels": list(map(asdict, kernels(module)))}, indent=2)


def listed(counts: dict[str, int]) -> str:
    detail = ", ".join(f"{count} {opcode}" for opcode, count in counts.items())
    return f"{sum(counts.values())} ({detail})" if counts else "0"


def kernel_text(kernel: KernelReport) -> str:
    needs = f"sm_{kernel.least_sm}, PTX {kernel.least_ptx}"
    if kernel.unknown_instructions:
        needs += f" (the file's own, for {', '.join(kernel.unknown_instructions)})"
    rows = {
        "instructions": str(kernel.instructions),
        "approximate": listed(kernel.approximate),
        "packed half": listed(kernel.packed_half),
        "scalar half": listed(kernel.scalar_half),
        "double": listed(kernel.double),
        "local memory": f"{kernel.local_bytes} bytes",
        "unresolved": ", ".join(kernel.unresolved_calls) or "none",
        "needs": needs,
    }
    return "\n".join([f"kernel {kernel.name}", *(f"  {k:<14}{v}" for k, v in rows.items())])


def as_text(module: Module) -> str:
    parts = list(map(kernel_text, kernels(module))) or ["no kernels"]
    return "\n\n".join([f"PTX {dotted(module.version)} for {module.target}", *parts])
