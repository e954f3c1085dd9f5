"""Reads the function table: one TOML file for each family, under functions/."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from generator.bounds import Interval, parse_bound, parse_box, parse_number
from generator.real_inputs import Source, parse_sources

TYPES = ("f16", "bf16", "f32", "f64")
NARROW_TYPES = ("f16", "bf16")
# Each complex type, and the type of its parts.
COMPLEX_TYPES = {"c64": "f32", "c128": "f64"}
WIDTHS = (1, 2, 3, 4, 8, 16)
# T is the floating type, `bits` the unsigned integer as wide, and `bool` a relation's result.
RESULT_KINDS = ("T", "int", "long", "bool")
PARAMETER_KINDS = ("T", "int", "bits", "T*", "int*")
ORIGINS = ("opencl", "cuda", "scipy", "nativemath")
# As in tools/common/registry.h.
MAX_REAL_INPUTS = 8
FOLDER = Path(__file__).parent.parent / "functions"


@dataclass(frozen=True)
class Function:
    name: str
    family: str
    summary: str
    origin: str
    result: str
    parameters: tuple[str, ...]
    bounds: dict[str, str]
    any_gpu_bounds: dict[str, str]
    ranges: tuple[tuple[Interval, ...], ...]
    real_inputs: dict[str, tuple[Source, ...]]
    edges: tuple[float, ...]
    reference: str
    thinning: int
    screen: str
    same_as: str | None
    scalar_arguments: tuple[tuple[int, ...], ...]
    mixed_with: str | None
    mixed_share: dict[str, float]

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(element for element in TYPES if element in self.bounds)

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(kind for kind in self.parameters if not kind.endswith("*"))

    @property
    def outputs(self) -> tuple[str, ...]:
        """The result, then what the function stores through its pointer."""
        return (self.result, *(kind[:-1] for kind in self.parameters if kind.endswith("*")))

    @property
    def is_native(self) -> bool:
        return self.name.startswith("native_")

    @property
    def lanes_may_differ(self) -> bool:
        return self.mixed_with is not None

    @property
    def c_name(self) -> str:
        """Its name in files, and wherever no type tells a complex function from the real one."""
        return self.name

    def callee(self, element: str, width: int, index: int) -> str:
        """The symbol for one of the calls that make up a vector."""
        share = self.mixed_share.get(element, 0)
        if int((index + 1) * share) > int(index * share):
            return self.symbol(element, width).replace(self.name, str(self.mixed_with))
        return self.symbol(element, width)

    def overload_name(self, element: str) -> str:
        """nan(ushort) is half's, so bfloat16's needs another name."""
        return self.name + "_bf16" * (element == "bf16" and "T" not in self.inputs)

    def in_opencl(self, element: str) -> bool:
        """Whether OpenCL C itself declares this overload."""
        float_only = self.name.startswith(("native_", "half_"))
        return self.origin == "opencl" and (element == "f32" if float_only else element != "bf16")

    def symbol(self, element: str, width: int = 1) -> str:
        return f"nm_{self.name}_{element}" + (f"x{width}" if width > 1 else "")

    def c_forms(self) -> list[tuple[str, int]]:
        """The element type and width of each `nm_` symbol."""
        pairs = [(element, 2) for element in self.types if element in NARROW_TYPES]
        return [(element, 1) for element in self.types] + pairs


Row = TypeVar("Row", bound=Function)


def read_bounds(entry: str | dict[str, str]) -> dict[str, str]:
    bounds = dict.fromkeys(TYPES, entry) if isinstance(entry, str) else dict(entry)
    if "narrow" in bounds:
        bounds |= dict.fromkeys(NARROW_TYPES, bounds.pop("narrow"))
    for element, text in bounds.items():
        if element not in TYPES:
            raise ValueError(f"unknown type {element!r}")
        parse_bound(text)
    return bounds


def read_row(name: str, family: str, row: dict[str, Any]) -> Function:
    signature = row.pop("signature", "T(T)")
    result, *parameters = re.findall(r"\w+\*?", signature)
    if result not in RESULT_KINDS or not set(parameters) <= set(PARAMETER_KINDS):
        raise ValueError(f"unknown kind in the signature {signature!r}")
    function = Function(
        name=name,
        family=family,
        summary=row.pop("summary"),
        origin=row.pop("origin", "opencl"),
        result=result,
        parameters=tuple(parameters),
        bounds=read_bounds(row.pop("bound")),
        any_gpu_bounds=read_bounds(row.pop("any_gpu_bound", {})),
        ranges=tuple(map(parse_box, [row.pop("range"), *row.pop("more_ranges", [])])),
        real_inputs={use: parse_sources(text) for use, text in row.pop("real", {}).items()},
        edges=tuple(map(parse_number, row.pop("edges", []))),
        reference=row.pop("reference", f"mpfr_{name}"),
        thinning=row.pop("thinning", 1),
        screen=row.pop("screen", row.get("same_as", name)),
        same_as=row.pop("same_as", None),
        scalar_arguments=tuple(map(tuple, row.pop("scalar_arguments", []))),
        mixed_with=row.pop("mixed_with", None),
        mixed_share=row.pop("mixed_share", {}),
    )
    if row:
        raise ValueError(f"unknown key {next(iter(row))!r}")
    if not function.any_gpu_bounds.keys() <= function.bounds.keys():
        raise ValueError("any_gpu_bound has a type that bound lacks")
    if function.origin not in ORIGINS:
        raise ValueError(f"unknown origin {function.origin!r}")
    if len(function.real_inputs) > MAX_REAL_INPUTS:
        raise ValueError(f"a row has at most {MAX_REAL_INPUTS} sets of real inputs")
    if any(
        len(box) != len(function.inputs)
        for box in (*function.ranges, *function.real_inputs.values())
    ):
        raise ValueError("a range needs one interval for each argument")
    return function


@dataclass(frozen=True)
class ComplexFunction(Function):
    """To the tools it is a real function, with an input or an output for each part."""

    arguments: tuple[str, ...]
    # Whether the bound is in pow's unit, and not in the ULP of each part.
    bounds_modulus: bool

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(COMPLEX_TYPES)

    @property
    def gives_real(self) -> bool:
        return len(self.outputs) == 1

    @property
    def c_name(self) -> str:
        return f"c{self.name}"


def read_complex_row(name: str, family: str, row: dict[str, Any]) -> ComplexFunction:
    signatures = {"real(T)": "T(T, T)", "T(T)": "T(T, T, T*)", "T(T, T)": "T(T, T, T, T, T*)"}
    signature = row.get("signature", "T(T)")
    if signature not in signatures:
        raise ValueError(f"the signature must be one of {', '.join(signatures)}")
    in_parts = {"signature": signatures[signature], "origin": "nativemath"}
    bounds_modulus = row.pop("bounds_modulus", False)
    function = read_row(name, family, row | in_parts)
    bounds = {element: function.bounds[part] for element, part in COMPLEX_TYPES.items()}
    arguments = ("z", "w")[: len(function.inputs) // 2]
    fields: dict[str, Any] = vars(function) | {"bounds": bounds}
    return ComplexFunction(**fields, arguments=arguments, bounds_modulus=bounds_modulus)


def read_rows(folder: Path, read: Callable[[str, str, dict[str, Any]], Row]) -> list[Row]:
    functions: dict[str, Row] = {}
    for path in sorted(folder.glob("*.toml")):
        for name, row in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if name in functions:
                raise SystemExit(f"{path}: {name} is also in {functions[name].family}.toml")
            try:
                functions[name] = read(name, path.stem, row)
            except KeyError as error:
                raise SystemExit(f"{path}: {name}: the key {error} is missing") from error
            except ValueError as error:
                raise SystemExit(f"{path}: {name}: {error}") from error
    return list(functions.values())


def read_table(folder: Path = FOLDER) -> list[Function]:
    return read_rows(folder, read_row)


@cache
def read_complex_table() -> list[ComplexFunction]:
    """They share their names with real functions, so they have a folder of their own."""
    return read_rows(FOLDER / "complex", read_complex_row)


def complex_twin(function: Function) -> ComplexFunction | None:
    return next((twin for twin in read_complex_table() if twin.name == function.name), None)
