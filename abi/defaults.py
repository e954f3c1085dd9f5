"""The `nm_` functions that follow from others. A definition in a source file replaces one of these.

Each kind goes in a file of its own, so that none inlines a default that is later replaced.
"""

from abi.bounds import parse_bound
from abi.c_types import parameter_names, prototype, type_of
from abi.table import NARROW_TYPES, Function
from abi.wrappers import Overload, body

PREAMBLE = "#include <core/narrow.h>\n#include <nm.h>\n"
LANES = ("low", "high")
ENDS = ("inner_end", "outer_end")
# Taken for a float form whose bound is not in ULP alone. The checker shows whether that is enough.
ASSUMED_ULPS = 7


def definition(function: Function, element: str, width: int, statements: str) -> str:
    return f"NM_DEFAULT {prototype(function, element, width)} {{\n  {statements}\n}}\n"


def named_inputs(function: Function) -> list[tuple[str, str]]:
    return list(zip(function.inputs, parameter_names(function), strict=False))


def stored_names(function: Function) -> list[str]:
    """The pointer parameters through which the function stores a floating result."""
    named = zip(function.parameters, parameter_names(function), strict=True)
    return [name for kind, name in named if kind == "T*"]


def call_wider(function: Function, wide: str, widen: str) -> str:
    arguments = [
        {"T": f"{widen}({name})", "T*": f"&wide_{name}"}.get(kind, name)
        for kind, name in zip(function.parameters, parameter_names(function), strict=True)
    ]
    return f"{function.symbol(wide)}({', '.join(arguments)})"


def is_bound_in_ulps(function: Function) -> bool:
    return all(set(clause.limits) == {"ulp"} for clause in parse_bound(function.bounds["f32"]))


def float_margin(function: Function) -> int:
    """A whole number of places that the float form's error stays below."""
    stated = max(clause.limits.get("ulp", 0) for clause in parse_bound(function.bounds["f32"]))
    return int(stated if is_bound_in_ulps(function) else max(stated, ASSUMED_ULPS)) + 1


def needs_rounding_test(function: Function, element: str) -> bool:
    return function.bounds[element] == "exact" and function.bounds["f32"] != "exact"


def any_of(conditions: list[str]) -> str:
    """Joined by `|`, the conditions cost one branch."""
    return " | ".join(f"(int)({condition})" for condition in conditions)


def doubt(
    function: Function, element: str, rounding: list[str], narrow: list[str], floats: list[str]
) -> str:
    """Whether the rounding is unsure, or the caller's flush-to-zero mode may have changed a result.

    `narrow` names the rounded results, and `floats` the same ones before rounding.
    """
    if element != "bf16":
        return f"rarely({any_of(rounding)})" if rounding else "false"
    inputs = [f"may_be_flushed({name})" for kind, name in named_inputs(function) if kind == "T"]
    if function.inputs == ("T",) and narrow:
        quick = [f"result_may_be_flushed({name}, x)" for name in narrow]
    else:
        quick = inputs + [f"result_may_be_flushed({name})" for name in narrow]
    # Outside a float form's domain, a zero may come from an overflow.
    if parse_bound(function.bounds["f32"])[-1].domain:
        return f"rarely({any_of(rounding + quick)})"
    closer = inputs + [f"is_doubtful({name})" for name in floats]
    return f"rarely({any_of(rounding + quick)}) && ({any_of(rounding + closer)})"


def through(function: Function, element: str, wide: str, fallback: str = "") -> str:
    """Computes in a wider type and rounds. Where that is in doubt it returns `fallback`, if any."""
    stored = stored_names(function)
    floating = stored + ["result"] * (function.result == "T")
    lines = [f"{wide} wide_{name};" for name in stored]
    call = call_wider(function, wide, f"to_{wide}")
    lines.append(f"{type_of(function.result, wide)} wide_result = {call};")
    doubts = []
    for name in floating:
        if fallback and needs_rounding_test(function, element):
            ends = ", ".join(f"{end}(wide_{name}, {float_margin(function)})" for end in ENDS)
            lines.append(f"{element}x2 ends_{name} = to_{element}x2({ends});")
            lines.append(f"{element} narrow_{name} = as_{element}(bits_of(ends_{name}));")
            doubts.append(f"!ends_agree(ends_{name})")
        else:
            lines.append(f"{element} narrow_{name} = to_{element}(wide_{name});")
    if fallback:
        narrow, floats = ([f"{kind}_{name}" for name in floating] for kind in ("narrow", "wide"))
        lines.append(f"if ({doubt(function, element, doubts, narrow, floats)}) return {fallback};")
    lines += [f"*{name} = narrow_{name};" for name in stored]
    lines.append(f"return {'narrow' if function.result == 'T' else 'wide'}_result;")
    return "\n  ".join(lines)


def out_of_line(function: Function, element: str, width: int, statements: str) -> tuple[str, str]:
    """The definition of a form's rare path, and the expression that calls it."""
    symbol = function.symbol(element, width)
    head = prototype(function, element, width).replace(symbol, f"{symbol}_rare")
    call = f"{symbol}_rare({', '.join(parameter_names(function))})"
    return f"NM_RARE {head} {{\n  {statements}\n}}\n", call


def narrow_scalar(function: Function, element: str) -> str:
    """Through float where that settles the result, else through double."""
    if function.is_native or "f64" not in function.types:
        return definition(function, element, 1, through(function, element, "f32"))
    rare, call = out_of_line(function, element, 1, through(function, element, "f64"))
    return rare + definition(function, element, 1, through(function, element, "f32", call))


def narrow_scalars(functions: list[Function]) -> str:
    return PREAMBLE + "".join(
        narrow_scalar(function, element)
        for function in functions
        for element in function.types
        if element in NARROW_TYPES and not function.same_as and "bits" not in function.inputs
    )


def lane_by_lane(function: Function, element: str) -> str:
    result = type_of(function.result, element)
    statements = body(Overload(function, element, 2), result, [(".x", 1), (".y", 1)])
    return statements + "\n  return result;"


def packed(function: Function, element: str, fallback: str = "") -> str:
    """Computes both lanes in float, and rounds and tests them together."""
    lines = [f"float {lane} = {call_wider(function, 'f32', f'{lane}_lane')};" for lane in LANES]
    doubts = []
    if fallback and needs_rounding_test(function, element):
        for name, end in zip(("result", "other"), ENDS, strict=True):
            lanes = ", ".join(f"{end}({lane}, {float_margin(function)})" for lane in LANES)
            lines.append(f"{element}x2 {name} = to_{element}x2({lanes});")
        doubts.append("bits_of(result) != bits_of(other)")
    else:
        lines.append(f"{element}x2 result = to_{element}x2({', '.join(LANES)});")
    if fallback:
        condition = doubt(function, element, doubts, ["result"], list(LANES))
        lines.append(f"if ({condition}) return {fallback};")
    return "\n  ".join([*lines, "return result;"])


def pair(function: Function, element: str) -> str:
    """Packed where the table vouches for the way through float, else by the scalar forms."""
    if function.is_native:
        return definition(function, element, 2, packed(function, element))
    scalars = lane_by_lane(function, element)
    if {function.result, *function.parameters} != {"T"} or not is_bound_in_ulps(function):
        return definition(function, element, 2, scalars)
    rare, call = out_of_line(function, element, 2, scalars)
    return rare + definition(function, element, 2, packed(function, element, call))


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
