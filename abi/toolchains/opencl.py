"""OpenCL C's overloads, as clang mangles them."""

from abi.c_types import BITS, prototypes, typedefs
from abi.table import Function
from abi.wrappers import Overload, define, overloads

TARGETS = ("nvptx64", "amdgcn", "host")


def address_spaces(target: str) -> list[str]:
    spaces = [f"__attribute__((opencl_{name}))" for name in ("global", "local", "private")]
    generic = "__attribute__((opencl_generic))"
    # NVPTX mangles private and generic alike. amdgcn's generic is PU3AS0 in clang 19 and P in 22.
    return spaces + {"nvptx64": [], "amdgcn": ["CLANG_19_GENERIC", ""], "host": [generic]}[target]


def preamble(functions: list[Function]) -> str:
    return (
        "#define CLANG_19_GENERIC __attribute__((opencl_generic))\n"
        + typedefs(half="__fp16")
        + prototypes(functions)
    )


def relation_element(overload: Overload) -> str:
    return "i32" if overload.width == 1 else f"i{BITS[overload.element]}"


def wrappers(functions: list[Function], spaces: list[str], prefix: str = "") -> str:
    return "".join(
        define(prefix + function.name, overload, relation_element(overload))
        for function in functions
        for element in function.types
        for overload in overloads(function, element, spaces)
    )


def sources(functions: list[Function], target: str) -> dict[str, str]:
    return {"math.c": preamble(functions) + wrappers(functions, address_spaces(target))}
