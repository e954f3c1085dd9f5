"""Wrappers that bind an ABI's ordinary float names to the `cr_` functions.

The build links them over the ABI's own wrappers, which makes TARGET/correctly-rounded/ABI.bc.
"""

from dataclasses import dataclass, replace

from abi import toolchains
from abi.c_types import prototypes, typedefs
from abi.table import Function
from abi.wrappers import forward


@dataclass(frozen=True)
class Rebound(Function):
    """A function under its ordinary name, whose symbol is that of its `cr_` form."""

    def symbol(self, element: str, width: int = 1) -> str:
        return super().symbol(element, width).replace("nm_", "nm_cr_", 1)


def rebound(functions: list[Function]) -> list[Function]:
    names = {function.name for function in functions}
    return [
        replace(Rebound(**vars(function)), bounds={"f32": "exact"})
        for function in functions
        if f"cr_{function.name}" in names
    ]


def c_files(functions: list[Function]) -> dict[str, str]:
    """The library's own calls must keep the plain functions, so LLVM first renames those."""
    wrappers = "".join(forward(f"nm_{f.name}_f32", f, "f32") for f in functions)
    renames = "".join(
        f"function: {{source: nm_{f.name}_f32, target: nm_plain_{f.name}_f32}}\n" for f in functions
    )
    return {
        "correctly-rounded/c.c": typedefs() + prototypes(functions) + wrappers,
        "correctly-rounded/renames.yaml": renames,
    }


def files(functions: list[Function]) -> dict[str, str]:
    bound = rebound(functions)
    return c_files(bound) | {
        f"correctly-rounded/{target}/{name}.c": toolchain.sources(bound, target)["math.c"]
        for name, toolchain in toolchains.modules().items()
        for target in toolchain.TARGETS
    }
