"""The block that sets our worst errors beside libdevice's."""

import math

from generator.peers import HEADLINE

from .data import Data
from .groups import TYPE_NAMES, WIDE_TYPES, ulp_bound
from .markdown import INFINITE, code, paragraphs, table, ulps

NOT_IN_ULP = "\N{DAGGER}"
ALLOWANCE = 0.1


def worst_ulps(data: Data, name: str, element: str) -> tuple[float | None, float | None]:
    """Ours, and libdevice's."""
    own, peer = (run.rows.get((name, element)) for run in (data.errors, data.libdevice_errors))
    return own.max_ulp if own else None, peer.max_ulp if peer else None


def cells(data: Data, name: str, element: str) -> list[str]:
    function = data.functions[name]
    bound = ulp_bound(function, element)
    stated = "exact" if function.bounds[element] == "exact" else ulps(bound)
    return [*map(ulps, worst_ulps(data, name, element)), NOT_IN_ULP if bound is None else stated]


def tally(data: Data, element: str) -> str:
    in_ulp = [name for name in HEADLINE if ulp_bound(data.functions[name], element) is not None]
    as_good = [
        own <= peer + ALLOWANCE
        for own, peer in (worst_ulps(data, name, element) for name in in_ulp)
        if own is not None and peer is not None and math.isfinite(peer)
    ]
    return f"{sum(as_good)} of {len(as_good)} in {TYPE_NAMES[element]}"


def errors(data: Data) -> str:
    titles = [title for e in WIDE_TYPES for title in (TYPE_NAMES[e], "libdevice", "our bound")]
    rows = [[code(n), *(cell for e in WIDE_TYPES for cell in cells(data, n, e))] for n in HEADLINE]
    return paragraphs(
        f"Worst error in ULP, measured on {data.errors.device}. Ours is at most {ALLOWANCE} ULP "
        f"above libdevice's for\n{' and '.join(tally(data, e) for e in WIDE_TYPES)}. The counts "
        f"leave out what is marked {NOT_IN_ULP}, and where\nlibdevice's is {INFINITE}: a special "
        "value that the checker rejects, or an unbounded error.",
        table(("function", *titles), rows),
        f"{NOT_IN_ULP} The bound is absolute in part of the domain. Near a zero of the function a "
        "tiny absolute error is\nany number of ULP, so these figures say nothing of either "
        "library. The reference page has ours\nin the bound's units.",
    )
