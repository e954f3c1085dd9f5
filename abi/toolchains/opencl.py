"""OpenCL C's overloads, as clang mangles them."""

from abi import vload
from abi.c_types import prototypes, typedefs
from abi.opencl_header import relation_element
from abi.table import Function
from abi.wrappers import define, overloads

TARGETS = ("nvptx64", "amdgcn", "host")


def address_spaces(target: str) -> list[str]:
    spaces = [f"__attribute__((opencl_{name}))" for name in ("global", "local", "private")]
    generic = "__attribute__((opencl_generic))"
    # NVPTX mangles private and generic alike. amdgcn's generic is PU3AS0 in clang 19 and P in 22.
    return spaces + {"nvptx64": [], "amdgcn": [generic, ""], "host": [generic]}[target]


def preamble(functions: list[Function]) -> str:
    return (
        typedefs(half="__fp16")
        + prototypes(functions)
    )


def wrappers(functions: list[Function], spaces: list[str], prefix: str = "") -> str:
    return "".join(
        define(prefix + function.name, overload, relation_element(overload))
        for function in functions
        for element in function.types
        for overload in overloads(function, element, spaces)
    )


def sources(functions: list[Function], target: str) -> dict[str, str]:
    spaces = address_spaces(target)
    return {
        "math.c": preamble(functions) + wrappers(functions, spaces),
        "vload.c": vload.source(spaces),
    }
