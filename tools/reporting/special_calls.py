"""The tables of nativemath.special's speed, from what tools/time_special.py writes."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .data import VERSION, Data, ReportError
from .markdown import DASH, code, mean_ratio, paragraphs, ratio, table

# A call waits for memory if bare negation or addition of its arrays takes this share of its time.
MEMORY_SHARE = 0.85
# Below this many microseconds, a framework's call waits for Python instead.
LEAST_KERNEL_TIME = 50
NOT_MEASURED = "These calls have not been timed with this version."
# The layout of the rows that have inputs of their own.
STATISTICS = "statistics"
TYPES = {"f16": "half", "bf16": "bfloat16", "f32": "float", "f64": "double"}


@dataclass(frozen=True)
class Call:
    framework: str
    function: str
    element: str
    layout: str
    microseconds: dict[str, float]

    @property
    def speedup(self) -> float:
        return self.microseconds["own"] / self.microseconds["nativemath"]

    @property
    def waits_for_memory(self) -> bool:
        own = self.microseconds["own"]
        return self.microseconds["memory"] >= max(MEMORY_SHARE * own, LEAST_KERNEL_TIME)

    def cell(self) -> str:
        return ratio(self.speedup) + "\N{DAGGER}" * self.waits_for_memory


def read_calls(path: Path) -> tuple[str, dict[str, str], list[Call]]:
    """The card, each framework's version, and the calls."""
    try:
        run = json.loads(path.read_text(encoding="utf-8-sig"))
        if (run["tool"], run["version"]) != ("time_special", VERSION):
            raise ValueError(f"it is version {run['version']} of {run['tool']}'s")
        calls = [
            Call(
                row["framework"],
                row["function"],
                row["type"],
                row["layout"],
                {
                    side: float(row["microseconds"][side])
                    for side in ("nativemath", "own", "memory")
                },
            )
            for row in run["results"]
        ]
        return run["device"], run["frameworks"], calls
    except KeyError as error:
        raise ReportError(f"{path}: the key {error} is missing") from error
    except (TypeError, ValueError) as error:
        raise ReportError(f"{path} is not the JSON of tools/time_special.py: {error}") from error


def distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))


def summary(framework: str, version: str, calls: list[Call]) -> list[str]:
    own = [call for call in calls if call.framework == framework]
    speedups = [call.speedup for call in own if call.waits_for_memory]
    least = ratio(min(speedups, default=None))
    return [f"{framework} {version}", str(len(speedups)), mean_ratio(speedups), least]


def by_function(calls: list[Call]) -> str:
    cells = {(call.function, call.framework, call.element): call.cell() for call in calls}
    columns = list(dict.fromkeys((call.framework, call.element) for call in calls))
    rows = [
        [code(name), *(cells.get((name, *column), DASH) for column in columns)]
        for name in distinct(call.function for call in calls)
    ]
    return table(["function", *(f"{name} {TYPES[element]}" for name, element in columns)], rows)


def by_layout(calls: list[Call], frameworks: list[str]) -> str:
    cells = {
        (call.layout, call.framework): f"{call.cell()} ({call.microseconds['nativemath']:.0f} µs)"
        for call in calls
    }
    rows = [
        [f"{code(name)}, {layout}", *(cells.get((layout, column), DASH) for column in frameworks)]
        for layout, name in {call.layout: call.function for call in calls}.items()
    ]
    return table(["float call", *frameworks], rows)


def statistics(data: Data) -> str:
    """Each framework's call of this library beside the faster of the frameworks' own."""
    path = data.folder / "special.json"
    device, versions, calls = read_calls(path) if path.exists() else ("", {}, [])
    calls = [call for call in calls if call.layout == STATISTICS]
    if not calls:
        return NOT_MEASURED

    def cells(name: str, element: str) -> list[str]:
        both = {
            c.framework: c.microseconds for c in calls if (c.function, c.element) == (name, element)
        }
        fastest = min(times["own"] for times in both.values())
        ratios = [ratio(fastest / both[f]["nativemath"]) if f in both else DASH for f in versions]
        return [f"{fastest:.0f}", *ratios]

    elements = distinct(call.element for call in calls)
    head = [title for e in elements for title in (f"{TYPES[e]}, peer's µs", *versions)]
    rows = [
        [code(name), *(cell for element in elements for cell in cells(name, element))]
        for name in distinct(call.function for call in calls)
    ]
    return paragraphs(
        f"{device}, on 2^24 elements. The peer is the faster of the frameworks' own functions. "
        "Under a\nframework's name is our speed on its arrays over that peer's.",
        table(["function", *head], rows),
    )


def tables(data: Data) -> str:
    path = data.folder / "special.json"
    if not path.exists():
        return NOT_MEASURED
    device, versions, calls = read_calls(path)
    calls = [call for call in calls if call.layout != STATISTICS]
    return paragraphs(
        table(
            [f"on an {device}", "calls that wait for memory (\N{DAGGER})", "mean", "least"],
            [summary(framework, version, calls) for framework, version in versions.items()],
        ),
        by_function([call for call in calls if call.layout == "contiguous"]),
        by_layout([call for call in calls if call.layout != "contiguous"], list(versions)),
    )
