"""The generated half of <nativemath.h>: prototypes, and `nm_NAME(x)` for C and C++."""

from collections.abc import Callable

from abi.c_types import INTEGERS, parameter_names, type_of
from abi.table import NARROW_TYPES, Function

SCALARS = {"f32": "float", "f64": "double"} | INTEGERS
# CUDA stores both results of these; OpenCL returns the sine.
SINE_AND_COSINE = ("sincos", "sincospi")


def public_type(kind: str, element: str, width: int) -> str:
    name = type_of(kind, element, width)
    return SCALARS.get(name, f"nm_{name}") + " *" * kind.endswith("*")


def named_parameters(function: Function) -> list[tuple[str, str]]:
    return list(zip(function.parameters, parameter_names(function), strict=True))


def parameter_list(function: Function, element: str, width: int) -> str:
    return ", ".join(
        f"{public_type(kind, element, width)} {name}" for kind, name in named_parameters(function)
    )


def deciding_names(function: Function) -> list[str]:
    """The arguments whose types pick the form."""
    return [name for kind, name in named_parameters(function) if kind == "T"]


def rank(element: str, width: int) -> str:
    return f"NM_RANK_{type_of('T', element, width).upper()}"


def is_widest(function: Function, element: str, width: int) -> bool:
    return (element, width) == (function.types[-1], 1)


def prototype(function: Function, element: str, width: int) -> str:
    return (
        f"NM_EXTERN {public_type(function.result, element, width)} "
        f"{function.symbol(element, width)}({parameter_list(function, element, width)});\n"
    )


def c_macro(function: Function) -> str:
    choices = []
    for element, width in function.c_forms():
        choice = f"NM_TAG({rank(element, width)}): {function.symbol(element, width)},"
        if not is_widest(function, element, width):
            choices.append(f"NM_IF_16_BIT({choice})" if element in NARROW_TYPES else choice)
    ranks = " | ".join(f"NM_RANK_OF({name})" for name in deciding_names(function))
    arguments = ", ".join(
        f"NM_INTEGER({name})" if kind == "int" else name
        for kind, name in named_parameters(function)
    )
    return (
        f"#define nm_{function.name}({', '.join(parameter_names(function))}) "
        f"_Generic((NM_TAG({ranks}))0, {' '.join(choices)} "
        f"default: {function.symbol(function.types[-1])})({arguments})\n"
    )


def cxx_form(function: Function, element: str, width: int) -> str:
    tag = "AnyRank" if is_widest(function, element, width) else f"Rank<{rank(element, width)}>"
    return (
        f"NM_DEVICE inline {public_type(function.result, element, width)} "
        f"{function.name}_form({tag}, {parameter_list(function, element, width)}) "
        f"{{ return {function.symbol(element, width)}({', '.join(parameter_names(function))}); }}\n"
    )


def type_parameter(name: str) -> str:
    return f"TypeOf{name.title()}"


def cxx_argument(kind: str, name: str) -> str:
    return {
        "T": f"nm_dispatch::Convert<{type_parameter(name)}>::in({name})",
        "int": f"nm_dispatch::integer({name})",
        "T*": f"nm_dispatch::Stored<{type_parameter(name)}>({name})",
    }.get(kind, name)


def cxx_template(function: Function) -> str:
    parameters = named_parameters(function)
    deciding = [type_parameter(name) for name in deciding_names(function)]
    classes = ", ".join(f"class {type_parameter(name)}" for _, name in parameters)
    declarations = ", ".join(
        f"{type_parameter(name)} {'*' * kind.endswith('*')}{name}" for kind, name in parameters
    )
    arguments = ", ".join(cxx_argument(kind, name) for kind, name in parameters)
    call = f"nm_dispatch::{function.name}_form(nm_dispatch::RankOf<{', '.join(deciding)}>(), "
    text = (
        f"template <{classes}> NM_DEVICE inline auto nm_{function.name}({declarations}) "
        f"NM_RETURNS(nm_dispatch::Convert<{deciding[0]}>::out({call}{arguments})))\n"
    )
    if function.name in SINE_AND_COSINE:
        text += (
            f"template <class X, class T> NM_DEVICE inline void nm_{function.name}"
            f"(X x, T *sine, T *cosine) {{ *sine = nm_{function.name}(x, cosine); }}\n"
        )
    return text


def for_each_form(functions: list[Function], write: Callable[[Function, str, int], str]) -> str:
    """The 16-bit forms go last, under one test for a compiler that lacks the types."""
    forms = [(function, *form) for function in functions for form in function.c_forms()]
    wide = "".join(write(*form) for form in forms if form[1] not in NARROW_TYPES)
    narrow = "".join(write(*form) for form in forms if form[1] in NARROW_TYPES)
    return f"{wide}#if NM_HAS_F16\n{narrow}#endif\n"


def functions_header(functions: list[Function]) -> str:
    generic = [function for function in functions if deciding_names(function)]
    return (
        "// Made from nativemath's function table. Include <nativemath.h>, not this file.\n"
        f"{for_each_form(functions, prototype)}"
        "#ifdef __cplusplus\n"
        f"namespace nm_dispatch {{\n{for_each_form(generic, cxx_form)}}}\n"
        f"{''.join(map(cxx_template, generic))}"
        f"#else\n{''.join(map(c_macro, generic))}#endif\n"
    )


def files(functions: list[Function]) -> dict[str, str]:
    return {"include/nativemath/functions.h": functions_header(functions)}
