"""The blocks that report whole programs, from what tools/programs/compare.py writes."""

import json
from dataclasses import dataclass
from pathlib import Path

from .data import VERSION, Data, ReportError
from .markdown import DASH, paragraphs, ratio, table

FILE = "programs.json"
NOT_MEASURED = "Whole Python programs have not been timed with this version."
TITLES = {
    "Student-t": "Student-t log-density and gradient",
    "Beta": "Beta log-density and gradient",
    "Gamma": "Gamma log-density and gradient",
    "FlexAttention": "FlexAttention with a soft cap",
}
TYPE_NAMES = {"float32": "float", "float64": "double"}


@dataclass(frozen=True)
class Timing:
    framework: str
    program: str
    type: str
    stock: float
    ours: float
    gain: float


def read_programs(folder: Path) -> tuple[str, dict[str, str], list[Timing]]:
    """The card, each framework's version, and the timings."""
    path = folder / FILE
    try:
        run = json.loads(path.read_text(encoding="utf-8-sig"))
        if run["version"] != VERSION:
            raise ReportError(f"{path} has version {run['version']!r}; only {VERSION} is known")
        timings = []
        for row in run["results"]:
            stock, ours = row["stock_microseconds"], row["nativemath_microseconds"]
            program = TITLES.get(row["program"], row["program"])
            element = TYPE_NAMES.get(row["type"], row["type"])
            timings.append(Timing(row["framework"], program, element, stock, ours, stock / ours))
        return run["device"], run["frameworks"], timings
    except (KeyError, TypeError, ValueError, ZeroDivisionError) as error:
        raise ReportError(f"{path} is not tools/programs/compare.py's JSON: {error!r}") from error


def summary(data: Data) -> str:
    if not (data.folder / FILE).exists():
        return NOT_MEASURED
    device, versions, timings = read_programs(data.folder)

    def row_of(timing: Timing) -> str:
        """Triton's kernels come with each of several functions inside, and share a row."""
        is_triton = timing.framework == "Triton"
        return f"{timing.program.split()[0]} with a function" if is_triton else timing.program

    def cell(program: str, framework: str) -> str:
        gains = [t.gain for t in timings if (row_of(t), t.framework) == (program, framework)]
        if gains and framework == "Triton":
            return f"{ratio(min(gains))} to {ratio(max(gains))}"
        return " / ".join(map(ratio, gains)) or DASH

    programs = dict.fromkeys(map(row_of, timings))
    rows = [[program, *(cell(program, name) for name in versions)] for program in programs]
    return paragraphs(
        f"Unchanged programs on one {device}: speed with `nativemath run` over speed without,\n"
        "in float / double. Attention and matmul are in bfloat16.",
        table(("program", *versions), rows),
    )


def times(data: Data) -> str:
    if not (data.folder / FILE).exists():
        return NOT_MEASURED
    device, versions, timings = read_programs(data.folder)
    rows = [
        [t.framework, t.program, t.type, f"{t.stock:.0f}", f"{t.ours:.0f}", ratio(t.gain)]
        for t in timings
    ]
    used = ", ".join(f"{name} {version}" for name, version in versions.items())
    return paragraphs(
        f"{device}, with {used}.\nTimes are in microseconds a call.",
        table(("framework", "program", "type", "without", "with", "ratio"), rows, text_columns=3),
    )
