"""The generated half of <nativemath.h>: prototypes, and `nm_NAME(x)` for C and C++."""

from collections.abc import Callable

from generator import complex_headers
from generator.c_types import INTEGERS, parameter_names, type_of
from generator.table import NARROW_TYPES, Function, complex_twin, read_complex_table
from generator.vectors.names import ELEMENTS, is_all_floating, returns_pair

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


def prototype_suffix(function: Function, element: str, width: int) -> str:
    """include/nativemath/types.h has the macros."""
    suffix = " NM_CONST" * (len(function.outputs) == 1)
    if returns_pair(function, width):
        return f" NM_RETURNS_PAIR({function.symbol(element, width)}){suffix}"
    return suffix + " NM_HAS_VECTOR_NAMES" * (element in ELEMENTS and is_all_floating(function))


def prototype(function: Function, element: str, width: int) -> str:
    return (
        f"NM_EXTERN {public_type(function.result, element, width)} "
        f"{function.symbol(element, width)}({parameter_list(function, element, width)})"
        f"{prototype_suffix(function, element, width)};\n"
    )


def c_macro(function: Function) -> str:
    choices = []
    for element, width in function.c_forms():
        choice = f"NM_TAG({rank(element, width)}): {function.symbol(element, width)},"
        if not is_widest(function, element, width):
            choices.append(f"NM_IF_16_BIT({choice})" if element in NARROW_TYPES else choice)
    rank_of = "NM_RANK_OF"
    if twin := complex_twin(function):
        choices += [f"{choice}," for choice in complex_headers.c_choices(twin)]
        rank_of = "NM_COMPLEX_RANK_OF"
    ranks = " | ".join(f"{rank_of}({name})" for name in deciding_names(function))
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


def template_parameters(function: Function) -> str:
    """The last one leaves complex arguments to another template, if there is one."""
    types = [type_parameter(name) for name in parameter_names(function)]
    only_real = f", class = nm_dispatch::IfReal<{', '.join(types)}>" * bool(complex_twin(function))
    return ", ".join(f"class {name}" for name in types) + only_real


def cxx_template(function: Function) -> str:
    parameters = named_parameters(function)
    deciding = [type_parameter(name) for name in deciding_names(function)]
    classes = template_parameters(function)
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
    twins, real_names = read_complex_table(), {function.name for function in functions}
    return (
        "// Made from nativemath's function table. Include <nativemath.h>, not this file.\n"
        f"{for_each_form(functions, prototype)}{complex_headers.prototypes(twins)}"
        "#ifdef __cplusplus\n"
        f"namespace nm_dispatch {{\n{for_each_form(generic, cxx_form)}}}\n"
        f"{''.join(map(cxx_template, generic))}{complex_headers.cxx_part(twins)}"
        f"#else\n{''.join(map(c_macro, generic))}"
        f"{complex_headers.c_part(twins, real_names)}#endif\n"
    )


def files(functions: list[Function]) -> dict[str, str]:
    return {"include/nativemath/functions.h": functions_header(functions)}
