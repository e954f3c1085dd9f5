"""docs/reference.md: every function, with its bound, measured error and speed in each type."""

import math
from itertools import groupby

from generator.bounds import UNITS
from generator.table import TYPES, Function

from .data import Data, Errors, ReportError
from .groups import TYPE_NAMES
from .markdown import DASH, INFINITE, code, paragraphs, ratio, speed, table, ulps

# In the page's order. A family that is not here follows these, under its own name.
FAMILY_TITLES = {
    "exp": "Exponentials",
    "log": "Logarithms",
    "pow": "Powers",
    "root": "Roots and norms",
    "trig": "Trigonometry",
    "inverse_trig": "Inverse trigonometry",
    "degree": "Degrees and sinc",
    "hyperbolic": "Hyperbolic functions",
    "erf": "Error functions",
    "gamma": "Gamma functions",
    "zeta": "Polygamma and zeta",
    "incomplete_gamma": "Incomplete gamma functions",
    "beta": "Beta functions",
    "integral": "Exponential and elliptic integrals",
    "lambert": "Lambert W",
    "log_space": "Log space",
    "bessel": "Bessel functions",
    "activation": "Activations",
    "cr": "Correctly rounded",
    "native": "Native",
    "beyond_sfu": "Native exp2 on the FMA units",
    "half_precision": "Reduced precision",
    "arithmetic": "Arithmetic",
    "common": "Common functions",
    "rounding": "Rounding",
    "representation": "Representation",
    "relational": "Relations",
}

HEAD = """\
# Function reference

<!-- tools/report writes this page from functions/ and docs/data/. -->

In C, `exp` is `nm_exp_f16`, `nm_exp_bf16`, `nm_exp_f32` and `nm_exp_f64`. In a signature `T` is the
floating type, `bits` the unsigned integer as wide, and `bool` a relation's result. A summary calls
the arguments x, y, z and w, and an integer order or power n. Each cell has three lines:

1. **The bound.** `exact` is correctly rounded; `ulp`, `rel` and `abs` are units in the last place,
   relative error and absolute error. Of limits joined by `or`, one holds. Of clauses joined by `;`,
   the first whose domain holds the arguments applies, and nothing is promised outside them all.
   A domain has an interval for each argument, joined by `x`; `|a..b|` is one of magnitudes.
2. *The worst error measured* on {error_device}, clause by clause. Where a clause has several
   limits, each input counts in the unit that allows it the most.
   [Accuracy](accuracy.md) gives the method.
3. The speed on {bench_device} in 10^9 results a second, and in brackets as a multiple of
   libdevice's. For 16-bit types that peer is CUDA's `h2` function, for `native_` CUDA's fast
   intrinsic, for `cr_` the ordinary float function, and for an activation the usual formula.
   [Performance](performance.md) gives the method.

A dash is a figure that was not measured, and an empty cell a type that the function lacks.
The [complex functions](complex.md) have a page of their own."""


def amount(error: float, unit: str, clause: str) -> str:
    """In the notation of the clause's own limit, so that the two compare at a glance."""
    limit = clause.partition(f" {unit}")[0].split()[-1]
    if math.isinf(error):
        return INFINITE
    if unit == "ulp":
        return f"{ulps(error)} ulp"
    return f"2^{math.log2(error):.2f} {unit}" if limit.startswith("2^") else f"{error:.3g} {unit}"


def measured(bound: str, errors: Errors | None) -> str:
    if errors is None:
        return DASH
    worst = errors.by_clause_and_unit
    clauses = [
        ", ".join(amount(worst[i, unit], unit, clause) for unit in UNITS if worst.get((i, unit)))
        for i, clause in enumerate(bound.split("; "))
    ]
    text = "; ".join(clause or "0" for clause in clauses)
    return f"*{text}*" + ("" if errors.passed else " **(fails)**")


def cell(data: Data, function: Function, element: str) -> str:
    if element not in function.bounds:
        return ""
    key, bound = (function.name, element), function.bounds[element]
    errors = data.errors.rows.get(key)
    if errors and any(clause > bound.count(";") for clause, _ in errors.by_clause_and_unit):
        raise ReportError(f"{' '.join(key)} was measured against another bound; measure it again")
    pace = speed(data.bench.speed(*key))
    if over_libdevice := data.bench.ratio(*key):
        pace += f" ({ratio(over_libdevice)})"
    return f"**{bound}**<br>{measured(bound, errors)}<br>{pace}"


def description(function: Function) -> str:
    signature = f"{function.result} {function.name}({', '.join(function.parameters)})"
    return f"{code(signature)}<br>{function.summary}"


def family_table(data: Data, functions: list[Function]) -> str:
    elements = [e for e in TYPES if any(e in function.types for function in functions)]
    rows = [[description(f), *(cell(data, f, element) for element in elements)] for f in functions]
    head = ["function", *(TYPE_NAMES[element] for element in elements)]
    return table(head, rows, text_columns=len(head))


def reference_page(data: Data) -> str:
    families = {
        name: list(functions)
        for name, functions in groupby(data.functions.values(), lambda function: function.family)
    }
    titles = FAMILY_TITLES | {name: name for name in families if name not in FAMILY_TITLES}
    head = HEAD.format(error_device=data.errors.device, bench_device=data.bench.device)
    links = ",\n".join(f"[{t}](#{t.lower().replace(' ', '-')})" for t in titles.values())
    sections = [
        paragraphs(f"## {title}", family_table(data, families[name]))
        for name, title in titles.items()
    ]
    return paragraphs(head, f"Families:\n{links}.", *sections) + "\n"
