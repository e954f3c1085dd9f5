"""Refills the marked blocks of a page: `<!-- report:NAME -->` to `<!-- /report -->`."""

import re
from collections.abc import Callable
from pathlib import Path

from . import (
    complex_tables,
    error_table,
    host_tables,
    program_tables,
    real_tables,
    special_calls,
    speed_tables,
)
from .data import Data, ReportError

BLOCKS: dict[str, Callable[[Data], str]] = {
    "headline": speed_tables.headline,
    "programs": program_tables.summary,
    "program-times": program_tables.times,
    "special-calls": special_calls.tables,
    "statistics": special_calls.statistics,
    "host": host_tables.summary,
    "host-functions": host_tables.by_function,
    "real-data": real_tables.real_data,
    "plain": speed_tables.plain,
    "special": speed_tables.special,
    "native": speed_tables.native,
    "narrow": speed_tables.narrow,
    "activations": speed_tables.activations,
    "cr": speed_tables.correctly_rounded,
    "workloads": speed_tables.workloads,
    "nvcc": speed_tables.through_nvcc,
    "errors": error_table.errors,
    "complex-errors": complex_tables.errors,
    "complex-speed": complex_tables.speeds,
}
END = "<!-- /report -->"
# A marker starts its line, so prose can quote one. A block stops at the next opening marker, so
# one that was left open cannot swallow the text up to a later block's end.
BLOCK = re.compile(
    rf"^(?P<start><!-- report:(?P<name>\S*) -->).*?((?P<end>{END})|(?=^<!-- report:)|\Z)",
    re.DOTALL | re.MULTILINE,
)


def refill(page: Path, data: Data) -> str:
    def fill(block: re.Match[str]) -> str:
        name = block["name"]
        if name not in BLOCKS:
            raise ReportError(f"{page}: no block is named {name!r}; there are {', '.join(BLOCKS)}")
        if not block["end"]:
            raise ReportError(f"{page}: the block {name!r} has no {END}")
        return f"{block['start']}\n{BLOCKS[name](data)}\n\n{END}"

    return BLOCK.sub(fill, page.read_text(encoding="utf-8"))
