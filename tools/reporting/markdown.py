"""Tables, and the numbers in them. What was not measured is a dash."""

import math
from collections.abc import Iterable, Sequence
from statistics import geometric_mean

DASH = "\N{EN DASH}"
INFINITE = "\N{INFINITY}"


def table(head: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    """The columns after the first `text_columns` hold numbers, and are set flush right."""
    rule = ["---" if column < text_columns else "---:" for column in range(len(head))]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |"
        for row in (head, rule, *rows)
    )


def paragraphs(*parts: str) -> str:
    return "\n\n".join(parts)


def code(text: str) -> str:
    return f"`{text}`"


def speed(value: float | None) -> str:
    return DASH if value is None else f"{value:.{0 if value >= 100 else 1}f}"


def ratio(value: float | None) -> str:
    return DASH if value is None else f"{value:.2f}x"


def share(value: float | None) -> str:
    return DASH if value is None else f"{value:.1%}"


def ulps(value: float | None) -> str:
    if value is None:
        return DASH
    return INFINITE if math.isinf(value) else f"{value:.4g}"


def mean_ratio(ratios: Iterable[float | None]) -> str:
    measured = [value for value in ratios if value is not None]
    return ratio(geometric_mean(measured) if measured else None)
