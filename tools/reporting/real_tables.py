"""The blocks that report speed on inputs as programs really have them."""

from generator.peers import HEADLINE

from .data import OWN, Data, Timings
from .groups import TYPE_NAMES, WIDE_TYPES
from .markdown import DASH, code, mean_ratio, paragraphs, ratio, table


def summary(bench: Timings, element: str, side: str = OWN) -> list[str]:
    """How many cases have a ratio, their geometric mean, and the lowest."""
    ratios = {
        f"{code(name)}, {use}": value
        for name in HEADLINE
        for use, value in bench.real_ratios(name, element, side).items()
    }
    slowest = min(ratios, key=ratios.__getitem__, default=None)
    lowest = f"{ratio(ratios[slowest])} ({slowest})" if slowest else DASH
    return [str(len(ratios)), mean_ratio(ratios.values()), lowest]


def real_data(data: Data) -> str:
    def row(name: str) -> list[str]:
        single, double = (data.bench.real_ratios(name, element) for element in WIDE_TYPES)
        cases = [f"{use} {ratio(single[use])} / {ratio(double.get(use))}" for use in single]
        return [code(name), "; ".join(cases) or DASH]

    summaries = [
        [TYPE_NAMES[element], route, *summary(data.bench, element, side)]
        for element in WIDE_TYPES
        for route, side in (("bitcode", OWN), ("nvcc", "nvcc"))
    ]
    return paragraphs(
        f"{data.bench.device}; our speed over libdevice's.",
        table(("type", "through", "cases", "geometric mean", "lowest"), summaries, text_columns=2),
        table(("function", "inputs, float / double"), list(map(row, HEADLINE)), text_columns=2),
    )
