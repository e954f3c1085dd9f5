"""The table's notation for inputs as programs have them; docs/development.md describes it."""

import math
import re
from dataclasses import dataclass, replace

from generator.bounds import Interval, parse_interval, parse_number

NOTATION = re.compile(r"(whole )?(log |normal |half-normal )?([^\s,]+)(?:, (\d+)% (\S+))?")


@dataclass(frozen=True)
class Source:
    """How one argument is drawn. A normal shape has its deviation in `low`."""

    shape: str
    low: float
    high: float
    is_whole: bool = False
    # This share of the lanes has the special value instead.
    share: float = 0.0
    special: float = 0.0


def parse_source(text: str) -> Source:
    found = NOTATION.fullmatch(text)
    if not found:
        raise ValueError(f"cannot read the inputs {text!r}")
    whole, shape, numbers, percent, special = found.groups()
    ends = parse_interval(numbers if ".." in numbers else f"{numbers}..{numbers}")
    source = Source((shape or "uniform").strip(), ends.low, ends.high, bool(whole))
    if source.shape == "log" and not source.low * source.high > 0:
        raise ValueError(f"the ends of {text!r} need one sign")
    if percent:
        return replace(source, share=int(percent) / 100, special=parse_number(special))
    return source


def parse_sources(text: str) -> tuple[Source, ...]:
    return tuple(map(parse_source, text.split(" x ")))


def of_common_kinds(box: tuple[Interval, ...]) -> dict[str, tuple[Source, ...]]:
    """For a row that names no inputs of its own: three kinds that every function meets."""

    def narrow(side: Source) -> Source:
        least = min(max(0.0, side.low), side.high)
        return replace(side, low=least, high=least + (side.high - least) / 16)

    usual = [Source("log" if side.of_magnitude else "uniform", side.low, side.high) for side in box]
    return {
        "sparse": tuple(replace(side, share=0.2) for side in usual),
        "missing values": tuple(replace(side, share=0.05, special=math.nan) for side in usual),
        "small arguments": tuple(map(narrow, usual)),
    }
