"""Reads the function table: one TOML file for each family, under functions/."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from abi.bounds import Interval, parse_bound, parse_box, parse_number

TYPES = ("f16", "bf16", "f32", "f64")
NARROW_TYPES = ("f16", "bf16")
WIDTHS = (1, 2, 3, 4, 8, 16)
# T is the floating type, `bits` the unsigned integer as wide, and `bool` a relation's result.
RESULT_KINDS = ("T", "int", "long", "bool")
PARAMETER_KINDS = ("T", "int", "bits", "T*", "int*")
ORIGINS = ("opencl", "cuda", "scipy", "nativemath")


@dataclass(frozen=True)
class Function:
    name: str
    family: str
    summary: str
    origin: str
    result: str
    parameters: tuple[str, ...]
    bounds: dict[str, str]
    ranges: tuple[tuple[Interval, ...], ...]
    edges: tuple[float, ...]
    reference: str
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
        ranges=tuple(map(parse_box, [row.pop("range"), *row.pop("more_ranges", [])])),
        edges=tuple(map(parse_number, row.pop("edges", []))),
        reference=row.pop("reference", f"mpfr_{name}"),
        screen=row.pop("screen", row.get("same_as", name)),
        same_as=row.pop("same_as", None),
        scalar_arguments=tuple(map(tuple, row.pop("scalar_arguments", []))),
        mixed_with=row.pop("mixed_with", None),
        mixed_share=row.pop("mixed_share", {}),
    )
    if row:
        raise ValueError(f"unknown key {next(iter(row))!r}")
    if function.origin not in ORIGINS:
        raise ValueError(f"unknown origin {function.origin!r}")
    if any(len(box) != len(function.inputs) for box in function.ranges):
        raise ValueError("a range needs one interval for each argument")
    return function


def read_table(folder: Path = Path(__file__).parent / "functions") -> list[Function]:
    functions: dict[str, Function] = {}
    for path in sorted(folder.glob("*.toml")):
        for name, row in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if name in functions:
                raise SystemExit(f"{path}: {name} is also in {functions[name].family}.toml")
            try:
                functions[name] = read_row(name, path.stem, row)
            except KeyError as error:
                raise SystemExit(f"{path}: {name}: the key {error} is missing") from error
            except ValueError as error:
                raise SystemExit(f"{path}: {name}: {error}") from error
    return list(functions.values())
