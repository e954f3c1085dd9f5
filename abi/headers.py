"""The generated half of <nativemath.h>: prototypes, and `nm_NAME(x)` for C and C++."""

from abi.c_types import INTEGERS, parameter_names, type_of
from abi.table import Function

SCALARS = {"f32": "float", "f64": "double"} | INTEGERS
# A compiler may lack the 16-bit types, or their pairs.
GUARDS = {
    ("f16", 1): "NM_HAS_F16",
    ("bf16", 1): "NM_HAS_BF16",
    ("f16", 2): "NM_HAS_PAIRS",
    ("bf16", 2): "NM_HAS_PAIRS",
}


def public_type(kind: str, element: str, width: int) -> str:
    name = type_of(kind, element, width)
    return SCALARS.get(name, f"nm_{name}") + " *" * kind.endswith("*")


def declaration(function: Function, name: str, element: str, width: int) -> str:
    parameters = ", ".join(
        f"{public_type(kind, element, width)} {parameter}"
        for kind, parameter in zip(function.parameters, parameter_names(function), strict=True)
    )
    return f"{public_type(function.result, element, width)} {name}({parameters})"


def guarded(text: str, element: str, width: int) -> str:
    guard = GUARDS.get((element, width))
    return f"#if {guard}\n{text}#endif\n" if guard else text


def overload(function: Function, element: str, width: int) -> str:
    call = f"{function.symbol(element, width)}({', '.join(parameter_names(function))})"
    head = declaration(function, f"nm_{function.name}", element, width)
    return f"NM_DEVICE inline {head} {{ return {call}; }}\n"


def type_generic_macro(function: Function) -> str:
    names = parameter_names(function)
    deciding = [n for kind, n in zip(function.inputs, names, strict=False) if kind == "T"]
    if not deciding:
        return ""
    choices = " ".join(
        f"NM_CASE_{type_of('T', element, width).upper()}({function.symbol(element, width)})"
        for element, width in function.c_forms()
        if element != function.types[-1]
    )
    selector = " + ".join(f"NM_ZERO_LIKE({name})" for name in deciding)
    arguments = ", ".join(names)
    return (
        f"#define nm_{function.name}({arguments}) _Generic({selector}, {choices} "
        f"default: {function.symbol(function.types[-1])})({arguments})\n"
    )


def functions_header(functions: list[Function]) -> str:
    forms = [(function, *form) for function in functions for form in function.c_forms()]
    prototypes = "".join(
        guarded(
            f"NM_EXTERN {declaration(f, f.symbol(element, width), element, width)};\n",
            element,
            width,
        )
        for f, element, width in forms
    )
    overloads = "".join(
        guarded(overload(function, element, width), element, width)
        for function, element, width in forms
    )
    macros = "".join(map(type_generic_macro, functions))
    return (
        "// Made from nativemath's function table. Include <nativemath.h>, not this file.\n"
        f"{prototypes}#ifdef __cplusplus\n{overloads}#else\n{macros}#endif\n"
    )


def files(functions: list[Function]) -> dict[str, str]:
    return {"include/nativemath/functions.h": functions_header(functions)}
