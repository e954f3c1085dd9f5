"""The `nm_` functions that follow from others. A definition in a source file replaces one of these.

Each kind goes in a file of its own, so that none inlines a default that is later replaced.
"""

from abi.c_types import parameter_names, prototype, type_of
from abi.table import NARROW_TYPES, Function
from abi.wrappers import Overload, body

PREAMBLE = "#include <core/narrow.h>\n#include <nm.h>\n"


def definition(function: Function, element: str, width: int, statements: str) -> str:
    return f"NM_DEFAULT {prototype(function, element, width)} {{\n  {statements}\n}}\n"


def call_wider(function: Function, element: str, wide: str, lane: str = "") -> str:
    names = parameter_names(function)
    arguments = [
        {"T": f"to_{wide}({name}{lane})", "T*": f"&wide_{name}"}.get(kind, name)
        for kind, name in zip(function.parameters, names, strict=True)
    ]
    return f"{function.symbol(wide)}({', '.join(arguments)})"


def through(function: Function, element: str, wide: str, guard: str = "") -> str:
    """Computes in a wider type and returns the rounded results, if they all pass `guard`."""
    kinds = dict(zip(parameter_names(function), function.parameters, strict=True))
    stored = [name for name, kind in kinds.items() if kind == "T*"]
    floating = [f"wide_{name}" for name in stored] + ["result"] * (function.result == "T")
    passes = " && ".join(guard.format(name) for name in floating if guard) or "true"
    stores = "".join(f"*{name} = to_{element}(wide_{name}); " for name in stored)
    value = f"to_{element}(result)" if function.result == "T" else "result"
    return (
        "".join(f"{wide} wide_{name}; " for name in stored)
        + f"{type_of(function.result, wide)} result = {call_wider(function, element, wide)}; "
        + f"if (__builtin_expect({passes}, 1)) {{ {stores}return {value}; }}"
    )


def narrow_scalar(function: Function, element: str) -> str:
    """Through float where that settles the result, else through double."""
    if function.is_native or "f64" not in function.types:
        return definition(
            function, element, 1, through(function, element, "f32") + " __builtin_unreachable();"
        )
    needs_test = function.bounds[element] == "exact" and function.bounds["f32"] != "exact"
    guard = f"{'rounds_surely' if needs_test else 'survives_flushing'}_to_{element}({{}})"
    names = parameter_names(function)
    normal_inputs = " && ".join(
        f"!may_be_flushed({name})"
        for kind, name in zip(function.inputs, names, strict=False)
        if kind == "T"
    )
    symbol = function.symbol(element)
    rare = prototype(function, element).replace(symbol, f"{symbol}_in_double")
    return (
        f"NM_RARE {rare} {{ {through(function, element, 'f64')} __builtin_unreachable(); }}\n"
    ) + definition(
        function,
        element,
        1,
        f"if (__builtin_expect({normal_inputs or 'true'}, 1)) "
        f"{{ {through(function, element, 'f32', guard)} }}\n"
        f"  return {symbol}_in_double({', '.join(names)});",
    )


def narrow_scalars(functions: list[Function]) -> str:
    return PREAMBLE + "".join(
        narrow_scalar(function, element)
        for function in functions
        for element in function.types
        if element in NARROW_TYPES and not function.same_as and "bits" not in function.inputs
    )


def pair(function: Function, element: str) -> str:
    if function.is_native:
        lanes = ", ".join(call_wider(function, element, "f32", lane) for lane in (".x", ".y"))
        return definition(function, element, 2, f"return to_{element}x2({lanes});")
    result = type_of(function.result, element)
    statements = body(Overload(function, element, 2), result, [(".x", 1), (".y", 1)])
    return definition(function, element, 2, statements + "\n  return result;")


def pairs(functions: list[Function]) -> str:
    return PREAMBLE + "".join(
        pair(function, element)
        for function in functions
        for element in function.types
        if element in NARROW_TYPES and not function.same_as
    )


def aliases(functions: list[Function]) -> str:
    by_name = {function.name: function for function in functions}
    return PREAMBLE + "".join(
        definition(
            function,
            element,
            width,
            f"return {by_name[function.same_as].symbol(element, width)}"
            f"({', '.join(parameter_names(function))});",
        )
        for function in functions
        if function.same_as
        for element, width in function.c_forms()
    )


def files(functions: list[Function]) -> dict[str, str]:
    return {
        "defaults/narrow.c": narrow_scalars(functions),
        "defaults/pairs.c": pairs(functions),
        "defaults/aliases.c": aliases(functions),
    }
