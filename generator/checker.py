"""What the checker and the benchmark know of the table: its registry and evaluation kernels."""

import json
import math

from generator import complex_tools
from generator.benchmark import is_chained, timed_calls
from generator.bounds import UNITS, Interval, parse_bound
from generator.c_types import element_of, type_of
from generator.peers import HEADLINE, IN_CUDA
from generator.real_inputs import Source, of_common_kinds
from generator.table import COMPLEX_TYPES, ComplexFunction, Function, read_complex_table


def number(value: float) -> str:
    if math.isnan(value):
        return "NAN"
    return f"{'-' * (value < 0)}INFINITY" if math.isinf(value) else value.hex()


def braces(items: list[str]) -> str:
    return "{" + (", ".join(items) or "0") + "}"


def box(intervals: tuple[Interval, ...]) -> str:
    parts = [
        braces([number(part.low), number(part.high), str(int(part.of_magnitude))])
        for part in intervals
    ]
    return braces([str(len(parts)), braces(parts or ["{0}"])])


def source(side: Source) -> str:
    shape = "SHAPE_" + side.shape.upper().replace("-", "_")
    numbers = map(number, (side.low, side.high, side.share, side.special))
    return braces([shape, str(int(side.is_whole)), *numbers])


def real_inputs(function: Function, by_name: dict[str, Function]) -> list[str]:
    """Its own, or those of the function that it is a form of. A chain keeps no inputs."""
    if is_chained(function) or isinstance(function, ComplexFunction):
        return []
    own = function.real_inputs or by_name.get(function.screen, function).real_inputs
    sets = own or of_common_kinds(function.ranges[0])
    return [braces([json.dumps(use), braces(list(map(source, s)))]) for use, s in sets.items()]


def formats(kinds: tuple[str, ...], element: str) -> str:
    return braces([f"FORMAT_{element_of(kind, element).upper()}" for kind in kinds])


def contract(function: Function, element: str, bound: str) -> str:
    clauses = [
        braces([braces([number(c.limits.get(unit, 0.0)) for unit in UNITS]), box(c.domain)])
        for c in parse_bound(bound)
    ]
    kind = f".is_native = {int(function.is_native)}"
    if isinstance(function, ComplexFunction):
        element = COMPLEX_TYPES[element]
        kind = f".is_complex = 1, .bounds_modulus = {int(function.bounds_modulus)}"
    return (
        f"{{.format = FORMAT_{element.upper()}, {kind}, "
        f".input_count = {len(function.inputs)}, .inputs = {formats(function.inputs, element)}, "
        f".output_count = {len(function.outputs)}, "
        f".outputs = {formats(function.outputs, element)}, "
        f".clause_count = {len(clauses)}, .clauses = {braces(clauses)}}}"
    )


def any_gpu_fields(function: Function, element: str) -> str:
    bound = function.any_gpu_bounds.get(element)
    if not bound:
        return ""
    return (
        f".any_gpu_bound = {json.dumps(bound)}, "
        f".any_gpu_contract = {contract(function, element, bound)}, "
    )


def is_in_mpfr(function: Function) -> bool:
    return function.reference.startswith("mpfr_")


def is_in_arb(function: Function) -> bool:
    return function.reference.startswith("enclose_")


def reference_name(function: Function) -> str:
    if isinstance(function, ComplexFunction) or is_in_arb(function):
        return "Arb"
    return "MPFR" if is_in_mpfr(function) else "nativemath's reference"


def entry(function: Function, element: str) -> str:
    return (
        f'{{.name = "{function.name}", .family = "{function.family}", '
        f'.type = "{element}", .module = "{function.c_name}", '
        f'.bound = {json.dumps(function.bounds[element])}, .screen = "{function.screen}", '
        f".reference_name = {json.dumps(reference_name(function))}, "
        f".thinning = {function.thinning}, "
        f".lanes_may_differ = {int(function.lanes_may_differ)}, "
        f".is_headline = {int(function.c_name in HEADLINE)}, "
        f".is_in_opencl = {int(function.origin == 'opencl')}, "
        f".timed_calls = {timed_calls(function)}, "
        f".contract = {contract(function, element, function.bounds[element])}, "
        f"{any_gpu_fields(function, element)}"
        f".range_count = {len(function.ranges)}, .ranges = {function.c_name}_ranges, "
        f".real_inputs = {function.c_name}_real_inputs, "
        f".edge_count = {len(function.edges)}, .edges = {function.c_name}_edges}},\n"
    )


def registry(functions: list[Function]) -> str:
    by_name = {f.name: f for f in functions if not isinstance(f, ComplexFunction)}
    arrays = "".join(
        f"static const RealInputs {f.c_name}_real_inputs[] = "
        f"{braces([*real_inputs(f, by_name), '{0}'])};\n"
        f"static const Box {f.c_name}_ranges[] = {braces(list(map(box, f.ranges)))};\n"
        f"static const double {f.c_name}_edges[] = {braces(list(map(number, f.edges)))};\n"
        for f in functions
    )
    entries = "".join(entry(f, element) for f in functions for element in f.types)
    return (
        f'#include "common/registry.h"\n#include <math.h>\n{arrays}'
        f"Entry entries[] = {{\n{entries}}};\n"
        "const int entry_count = sizeof entries / sizeof entries[0];\n"
    )


def reference(function: Function) -> str:
    """Gives a function of MPFR or of Arb the signature of the written references."""
    head = f"static void call_{function.name}(Evaluation *e)"
    if is_in_arb(function):
        call = f'ask_arb(e, "{function.reference}", &found, {len(function.inputs)})'
        return f"{head} {{ static _Thread_local void *found; {call}; }}\n"
    if not is_in_mpfr(function):
        return f"Reference {function.reference};\n{head} {{ {function.reference}(e); }}\n"
    arguments = ", ".join(
        f"mpfr_get_si(e->x[{index}], MPFR_RNDN)" if kind == "int" else f"e->x[{index}]"
        for index, kind in enumerate(function.inputs)
    )
    if function.result == "bool":
        statement = f"mpfr_set_si(e->result[0], {function.reference}({arguments}) != 0, MPFR_RNDN)"
    else:
        call = f"{function.reference}(e->result[0], {arguments}, MPFR_RNDN)"
        statement = f"round_to_odd(e->result[0], {call})"
    return f"{head} {{ {statement}; }}\n"


def references(functions: list[Function]) -> str:
    names = [f"call_{f.name}" for f in functions for _ in f.types]
    return (
        '#include "ulp/reference.h"\n'
        + "".join(map(reference, functions))
        + f"Reference *const references[] = {braces(names)};\n"
    )


def evaluator(
    function: Function, element: str, width: int, callee: str, result: str = "", suffix: str = ""
) -> str:
    """A kernel that feeds `width` inputs to each call. tools/device/evaluator.h has the macros."""
    result = result or type_of(function.result, element, width)
    names = [f"x{index}" for index in range(len(function.inputs))]
    stored = [f"stored{index}" for index in range(1, len(function.outputs))]
    lane = "[lane]" if width > 1 else ""
    declarations = "".join(
        f"{type_of(kind, element, width)} {name}; "
        for kind, name in zip(function.inputs + function.outputs[1:], names + stored, strict=True)
    )
    loads = "".join(
        f"{name}{lane} = INPUT({element_of(kind, element)}, {index}); "
        for index, (kind, name) in enumerate(zip(function.inputs, names, strict=True))
    )
    stores = "".join(
        f"OUTPUT({element_of(kind, element)}, {index}, {name}{lane}); "
        for index, (kind, name) in enumerate(
            zip(function.outputs, ["result", *stored], strict=True)
        )
    )
    arguments = ", ".join(names + [f"&{name}" for name in stored])
    kernel = f"evaluate_{function.name}_{type_of('T', element, width)}{suffix}"
    return (
        f"EVALUATOR({kernel}) {{\n  FOR_EACH_CALL({width}) {{\n    {declarations}\n"
        f"    FOR_EACH_LANE({width}) {{ {loads}}}\n    {result} result = {callee}({arguments});\n"
        f"    FOR_EACH_LANE({width}) {{ {stores}}}\n  }}\n}}\n"
    )


def evaluators(functions: list[Function]) -> str:
    return '#include "device/evaluator.h"\n#include <prototypes.h>\n' + "".join(
        evaluator(function, element, width, function.symbol(element, width))
        for function in functions
        for element, width in function.c_forms()
    )


def selftest_evaluators(functions: list[Function]) -> str:
    """The forms that lean on Hopper, the double functions that screen them, and the sweep."""
    screens = {f.screen for f in functions if "f32" in f.any_gpu_bounds}
    return f'#include "device/sweep.c"\n{evaluators([])}' + "".join(
        evaluator(function, element, width, function.symbol(element, width))
        for function in functions
        for element, width in function.c_forms()
        if element in function.any_gpu_bounds or (element == "f64" and function.name in screens)
    )


def libdevice_evaluators(functions: list[Function]) -> str:
    """The checker can measure NVIDIA's functions as it does these."""
    return '#include "device/cuda_peer.h"\n#include "device/evaluator.h"\n' + "".join(
        evaluator(function, element, 1, function.name + suffix)
        for function in functions
        if function.name in IN_CUDA and len(function.outputs) == 1
        for element, suffix in (("f32", "f"), ("f64", ""))
    )


def files(functions: list[Function]) -> dict[str, str]:
    complex_functions = read_complex_table()
    return (
        complex_tools.files(complex_functions)
        | {
            # The complex entries come last, since `references` has none for them.
            "tools/registry.c": registry([*functions, *complex_functions]),
            "tools/references.c": references(functions),
            "tools/libdevice.cu": libdevice_evaluators(functions),
            "tools/selftest.c": selftest_evaluators(functions),
            "tools/evaluators.c": evaluators(functions)
            + complex_tools.evaluators(complex_functions),
        }
        | {f"tools/evaluate/{function.name}.c": evaluators([function]) for function in functions}
    )
