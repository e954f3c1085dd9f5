"""Reads the JSON that the benchmark and the checker write."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from generator.table import Function, read_table

VERSION = 1
OWN = "nativemath"
Row = TypeVar("Row")


class ReportError(Exception):
    """Its message is one line that names the cause."""


@dataclass(frozen=True)
class Timing:
    speed: float
    neighbouring_speed: float | None
    registers: int
    stack_bytes: int
    code_bytes: int
    # By the use of the inputs.
    real_speeds: dict[str, float]


@dataclass(frozen=True)
class Errors:
    """An error is infinite where it has no bound, or a special value is wrong."""

    passed: bool
    max_ulp: float
    by_clause_and_unit: dict[tuple[int, str], float]
    # The inputs that the reference judged, and how many of their results failed.
    sampled: int
    wrong: int


@dataclass(frozen=True)
class Run(Generic[Row]):
    """One run of a tool, with a row for each function and type."""

    device: str
    rows: dict[tuple[str, str], Row]


class Timings(Run[dict[str, Timing]]):
    def timing(self, name: str, element: str, side: str = OWN) -> Timing | None:
        return self.rows.get((name, element), {}).get(side)

    def speed(self, name: str, element: str, side: str = OWN) -> float | None:
        timing = self.timing(name, element, side)
        return timing.speed if timing else None

    def ratio(
        self, name: str, element: str, peer: str = "libdevice", side: str = OWN
    ) -> float | None:
        return quotient(self.speed(name, element, side), self.speed(name, element, peer))

    def real_ratios(self, name: str, element: str, side: str = OWN) -> dict[str, float]:
        """Over libdevice, on each set of real inputs."""
        own, peer = self.timing(name, element, side), self.timing(name, element, "libdevice")
        if not own or not peer:
            return {}
        return {use: speed / peer.real_speeds[use] for use, speed in own.real_speeds.items()}

    def neighbouring_ratio(self, name: str, element: str) -> float | None:
        own, peer = self.timing(name, element), self.timing(name, element, "libdevice")
        return quotient(own.neighbouring_speed, peer.neighbouring_speed) if own and peer else None


@dataclass(frozen=True)
class Data:
    folder: Path
    functions: dict[str, Function]
    bench: Timings
    workloads: Timings
    errors: Run[Errors]
    libdevice_errors: Run[Errors]


def quotient(a: float | None, b: float | None) -> float | None:
    return a / b if a and b else None


def read_timings(row: dict[str, Any]) -> dict[str, Timing]:
    return {
        side: Timing(
            float(entry["speed"]),
            entry.get("neighbouring_speed"),
            entry["registers"],
            entry["stack_bytes"],
            entry["code_bytes"],
            entry.get("real_speeds", {}),
        )
        for side, entry in row.items()
        if isinstance(entry, dict)
    }


def read_error(number: float | None) -> float:
    return math.inf if number is None else float(number)


def read_errors(row: dict[str, Any]) -> Errors:
    worst = {(w["clause"], w["unit"]): read_error(w["error"]) for w in row["worst"]}
    counts = row.get("sampled", 0), row.get("wrong", 0)
    return Errors(row["passed"], read_error(row["max_ulp"]), worst, *counts)


def read_run(
    path: Path, tool: str, read_row: Callable[[dict[str, Any]], Row]
) -> tuple[str, dict[tuple[str, str], Row]]:
    try:
        run = json.loads(path.read_text(encoding="utf-8-sig"))
        if run["version"] != VERSION:
            raise ReportError(f"{path} has version {run['version']!r}; only {VERSION} is known")
        if run["tool"] != tool:
            raise ReportError(f"{path} is from `nativemath {run['tool']}`, not `nativemath {tool}`")
        return run["device"], {(r["function"], r["type"]): read_row(r) for r in run["results"]}
    except KeyError as error:
        raise ReportError(f"{path}: the key {error} is missing") from error
    except (TypeError, ValueError) as error:
        raise ReportError(f"{path} is not the JSON of `nativemath {tool}`: {error}") from error


def read_data(folder: Path) -> Data:
    return Data(
        folder=folder,
        functions={function.name: function for function in read_table()},
        bench=Timings(*read_run(folder / "bench.json", "bench", read_timings)),
        workloads=Timings(*read_run(folder / "workloads.json", "bench", read_timings)),
        errors=Run(*read_run(folder / "ulp.json", "ulp", read_errors)),
        libdevice_errors=Run(*read_run(folder / "ulp-libdevice.json", "ulp", read_errors)),
    )


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)
