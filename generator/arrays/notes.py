"""Reads what functions/python/ adds to the table: SciPy's names, and the derivatives."""

import ast
import math
import re
import tomllib
from pathlib import Path
from typing import Any

from generator.arrays.calls import by_parts
from generator.c_types import input_names
from generator.table import ComplexFunction, Function

FOLDER = Path(__file__).parents[2] / "functions" / "python"
CONSTANTS = {
    "PI": math.pi,
    "LN2": math.log(2),
    "LN10": math.log(10),
    "SQRT_PI": math.sqrt(math.pi),
    "SQRT_2PI": math.sqrt(2 * math.pi),
}
# The source of a lambda for each floating result and floating argument.
Jacobian = list[list[str]]


def read_scipy_names(functions: list[Function], folder: Path = FOLDER) -> dict[str, str]:
    path = folder / "scipy_names.toml"
    scipy_names: dict[str, str] = tomllib.loads(path.read_text(encoding="utf-8"))
    known = {function.name for function in functions}
    for alias, name in scipy_names.items():
        if alias in known:
            raise SystemExit(f"{path}: {alias}: the table has a function of that name")
        if name not in known:
            raise SystemExit(f"{path}: {alias}: the table has no function {name!r}")
    return scipy_names


class Qualify(ast.NodeTransformer):
    """Turns a formula's constants into numbers, and its functions into attributes of `f`."""

    def __init__(self, functions: set[str], variables: set[str]) -> None:
        self.functions = functions | {"where"}
        self.variables = variables

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Store):
            self.variables.add(node.id)
        if node.id in self.variables:
            return node
        if node.id in CONSTANTS:
            return ast.Constant(CONSTANTS[node.id])
        if node.id in self.functions:
            return ast.Attribute(ast.Name("f"), node.id)
        raise ValueError(f"unknown name {node.id!r}")


def as_lambda(formula: str, function: Function, known: set[str]) -> str:
    if formula == "none":
        return "None"
    names = input_names(function)
    tree = Qualify(known, set(names)).visit(ast.parse(f"({formula})", mode="eval"))
    return f"lambda f, {', '.join(names)}: {ast.unparse(tree)}"


def read_jacobian(entry: str | list[Any], function: Function, known: set[str]) -> Jacobian:
    row = [entry] if isinstance(entry, str) else entry
    rows = row if row and isinstance(row[0], list) else [row]
    arguments, results = function.inputs.count("T"), function.outputs.count("T")
    if [len(formulas) for formulas in rows] != [arguments] * results:
        raise ValueError(f"{function.name} needs {results} list of {arguments} formulas")
    return [[as_lambda(formula, function, known) for formula in formulas] for formulas in rows]


def entry_names(function: Function) -> list[str]:
    """The keys under which a function's derivative may stand, the best first."""
    names = [function.name, function.same_as or function.name]
    return names + [re.sub("^(native|half|cr)_", "", name) for name in names]


def read_derivatives(functions: list[Function], folder: Path = FOLDER) -> dict[str, Jacobian]:
    path = folder / "derivatives.toml"
    entries = tomllib.loads(path.read_text(encoding="utf-8"))
    known = {function.name for function in functions}
    derivatives, unused = {}, set(entries)
    for function in functions:
        if key := next((name for name in entry_names(function) if name in entries), None):
            unused.discard(key)
            try:
                derivatives[function.name] = read_jacobian(entries[key], function, known)
            except (SyntaxError, ValueError) as error:
                raise SystemExit(f"{path}: {key}: {error}") from error
    if unused:
        raise SystemExit(f"{path}: {min(unused)}: the table has no such function")
    return derivatives


def analytic_jacobian(formulas: list[str], function: ComplexFunction, known: set[str]) -> Jacobian:
    """Each entry is a part of a complex derivative, by the equations of Cauchy and Riemann."""
    if len(formulas) != len(function.arguments):
        raise ValueError(f"{function.name} needs {len(function.arguments)} formulas")
    whole, parts = ", ".join(function.arguments), ", ".join(input_names(function))
    trees = [ast.parse(f"({formula})", mode="eval") for formula in formulas]
    slopes = [ast.unparse(Qualify(known, set(function.arguments)).visit(tree)) for tree in trees]
    return [
        [
            f"lambda f, {parts}: "
            f"f.part_of_slope(lambda f, {whole}: {slope}, {row}, {part}, {parts})"
            for slope in slopes
            for part in range(2)
        ]
        for row in range(2)
    ]


def read_complex_derivatives(
    functions: list[ComplexFunction], real_names: set[str]
) -> dict[str, Jacobian]:
    path = FOLDER / "complex_derivatives.toml"
    entries = tomllib.loads(path.read_text(encoding="utf-8"))
    known = {function.name for function in functions}
    if unmatched := known ^ set(entries):
        raise SystemExit(f"{path}: {min(unmatched)}: it must be both here and in the table")
    derivatives = {}
    for function in functions:
        entry = entries[function.name]
        try:
            derivatives[function.c_name] = (
                read_jacobian(entry, by_parts(function), real_names)
                if function.gives_real
                else analytic_jacobian(
                    [entry] if isinstance(entry, str) else entry, function, known
                )
            )
        except (SyntaxError, ValueError) as error:
            raise SystemExit(f"{path}: {function.name}: {error}") from error
    return derivatives
