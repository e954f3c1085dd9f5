"""The blocks that report speed."""

from collections.abc import Iterable, Sequence
from functools import partial

from generator import peers
from generator.peers import HEADLINE
from generator.table import NARROW_TYPES

from . import real_tables
from .data import OWN, Data, Timings
from .groups import NATIVE_TYPES, TYPE_NAMES, WIDE_TYPES, family
from .markdown import DASH, code, mean_ratio, paragraphs, ratio, share, speed, table

MEAN = "**geometric mean**"
SUMMARY_HEAD = ("functions", "against", "count", "geometric mean", "lowest")
RESOURCES = ("registers", "stack bytes", "code bytes")


def caption(run: Timings, text: str, unit: str = "results") -> str:
    return f"{run.device}; speeds are in 10^9 {unit} a second. {text}"


def summary(bench: Timings, names: Iterable[str], element: str, peer: str) -> list[str]:
    """How many of the functions have a ratio, their geometric mean, and the lowest."""
    ratios = {name: value for name in names if (value := bench.ratio(name, element, peer))}
    slowest = min(ratios, key=ratios.__getitem__, default=None)
    lowest = f"{ratio(ratios[slowest])} ({code(slowest)})" if slowest else DASH
    return [str(len(ratios)), mean_ratio(ratios.values()), lowest]


def wide_summaries(bench: Timings, names: Sequence[str], peer: str) -> list[list[str]]:
    return [[TYPE_NAMES[e], peer, *summary(bench, names, e, peer)] for e in WIDE_TYPES]


def resources(run: Timings, name: str, element: str) -> list[str]:
    sides = [run.timing(name, element, side) for side in (OWN, "libdevice")]
    counts = [(t.registers, t.stack_bytes, t.code_bytes) if t else (DASH,) * 3 for t in sides]
    return [f"{own} / {peer}" for own, peer in zip(*counts, strict=True)]


def versus(run: Timings, name: str, element: str, peer: str = "libdevice") -> list[str]:
    """Our speed, the peer's, and their ratio."""
    speeds = [speed(run.speed(name, element, side)) for side in (OWN, peer)]
    return [*speeds, ratio(run.ratio(name, element, peer))]


def by_type(
    bench: Timings,
    names: Sequence[str],
    elements: Sequence[str],
    label: str,
    peer: str = "libdevice",
    with_means: bool = True,
) -> str:
    """A row for each function, and three columns for each type."""
    head = ["function", *(title for e in elements for title in (TYPE_NAMES[e], label, "ratio"))]
    rows = [[code(n), *(c for e in elements for c in versus(bench, n, e, peer))] for n in names]
    if with_means:
        means = [mean_ratio(bench.ratio(name, e, peer) for name in names) for e in elements]
        rows.append([MEAN, *(cell for mean in means for cell in ("", "", mean))])
    return table(head, rows)


def headline(data: Data) -> str:
    bench = data.bench
    rows = [
        [f"**{TYPE_NAMES[e]}, on real data**", "libdevice", *real_tables.summary(bench, e)]
        for e in WIDE_TYPES
    ]
    rows += wide_summaries(bench, HEADLINE, "libdevice") + wide_summaries(bench, HEADLINE, "libclc")
    rows += [
        [
            TYPE_NAMES[e],
            "CUDA's `h2` functions",
            *summary(bench, peers.IN_CUDA_PAIRS, e, "libdevice"),
        ]
        for e in NARROW_TYPES
    ]
    rounded = summary(bench, family(data, "cr"), "f32", "libdevice")
    rows.append(["correctly rounded float (`cr_`)", "libdevice's ordinary float", *rounded])
    lines = [
        f"- {code(name)} runs at this share of the bare instruction's speed: "
        + ", ".join(
            f"{TYPE_NAMES[e]} {share(bench.ratio(name, e, 'instruction'))}" for e in NATIVE_TYPES
        )
        + "."
        for name in ("native_tanh", "native_exp2")
    ]
    return paragraphs(
        f"Speed on one {bench.device}, as a multiple of the peer's:",
        table(SUMMARY_HEAD, rows, text_columns=2),
        "\n".join(lines),
    )


def plain_table(bench: Timings, element: str) -> str:
    columns = (bench.ratio, bench.neighbouring_ratio, partial(bench.ratio, peer="libclc"))
    rows = [
        [
            code(name),
            *(speed(bench.speed(name, element, side)) for side in (OWN, "libdevice")),
            *(ratio(column(name, element)) for column in columns),
            *resources(bench, name, element),
        ]
        for name in HEADLINE
    ]
    means = [mean_ratio(column(name, element) for name in HEADLINE) for column in columns]
    rows.append([MEAN, "", "", *means, "", "", ""])
    head = (TYPE_NAMES[element], "speed", "libdevice", "random", "neighbouring", "over libclc")
    return table((*head, *RESOURCES), rows)


def plain(data: Data) -> str:
    text = (
        "*Random* and *neighbouring* are our speed over\nlibdevice's with those inputs in a warp's "
        "lanes. The last three columns are the timing kernel's,\nas ours / libdevice's. "
        "Each mean is over the functions that have a figure."
    )
    return paragraphs(caption(data.bench, text), *(plain_table(data.bench, e) for e in WIDE_TYPES))


def special(data: Data) -> str:
    beyond_opencl = [f.name for f in data.functions.values() if f.origin == "cuda"]
    others = [
        f.name
        for f in data.functions.values()
        if "f64" in f.types and peers.libdevice(f, "f64")
        if f.name not in (*beyond_opencl, *HEADLINE)
    ]
    return paragraphs(
        caption(data.bench, "CUDA's functions that OpenCL lacks:"),
        by_type(data.bench, beyond_opencl, WIDE_TYPES, "libdevice"),
        f"The other functions that libdevice has, outside the {len(HEADLINE)} of the headline:",
        by_type(data.bench, others, WIDE_TYPES, "libdevice"),
    )


def native(data: Data) -> str:
    functions = data.functions.values()
    bare = [f.name for f in functions if peers.instruction(f, "f32")]
    bare.sort(key=lambda name: (name != "native_tanh", name))
    fast = [n for n in family(data, "native") if peers.libdevice(data.functions[n], "f32")]
    return paragraphs(
        caption(data.bench, "The peer is the bare `tanh.approx` or `ex2.approx`."),
        by_type(data.bench, bare, NATIVE_TYPES, "instruction", "instruction", with_means=False),
        "Beside CUDA's fast intrinsics, such as `__expf`:",
        by_type(data.bench, fast, ["f32"], "intrinsic"),
    )


def narrow(data: Data) -> str:
    return paragraphs(
        caption(data.bench, "Both sides compute pairs; the peers are\n`h2exp` and its kin."),
        by_type(data.bench, peers.IN_CUDA_PAIRS, NARROW_TYPES, "CUDA"),
    )


def activations(data: Data) -> str:
    names = [tier + name for name in peers.FORMULAS for tier in ("", "native_")]
    return paragraphs(
        caption(data.bench, "The peer is the usual formula on libdevice's\nfloat functions."),
        by_type(data.bench, names, NATIVE_TYPES, "formula", with_means=False),
    )


def correctly_rounded(data: Data) -> str:
    bench, names, sides = data.bench, family(data, "cr"), ("libdevice", "libdevice_double")
    rows = [
        [
            code(name),
            *versus(bench, name, "f32", sides[0]),
            *versus(bench, name, "f32", sides[1])[1:],
        ]
        for name in names
    ]
    single, double = (mean_ratio(bench.ratio(n, "f32", side) for n in names) for side in sides)
    rows.append([MEAN, "", "", single, "", double])
    return paragraphs(
        caption(
            bench, "The peers are libdevice's float function, and its\ndouble one rounded to float."
        ),
        table(("function", "speed", "libdevice float", "ratio", "libdevice double", "ratio"), rows),
    )


def workloads(data: Data) -> str:
    run = data.workloads
    rows = [[code(key[0]), *versus(run, *key), *resources(run, *key)] for key in run.rows]
    return paragraphs(
        caption(run, "The last three columns are\nours / libdevice's.", unit="input floats"),
        table(("kernel", "speed", "libdevice", "ratio", *RESOURCES), rows),
    )


def through_nvcc(data: Data) -> str:
    """Unchanged CUDA kernels on this library, beside libdevice and beside the bitcode."""

    def row(title: str, run: Timings, names: Sequence[str], element: str) -> list[str]:
        sides = (("libdevice", OWN), ("libdevice", "nvcc"), (OWN, "nvcc"))
        means = [mean_ratio(run.ratio(n, element, *pair) for n in names) for pair in sides]
        shares = {n: value for n in names if (value := run.ratio(n, element, OWN, "nvcc"))}
        least = min(shares, key=shares.__getitem__, default=None)
        lowest = f"{ratio(shares[least])} ({code(least)})" if least and len(names) > 1 else ""
        return [title, *means, lowest]

    rows = [row(TYPE_NAMES[e], data.bench, HEADLINE, e) for e in WIDE_TYPES]
    rows += [row(TYPE_NAMES[e], data.bench, peers.IN_CUDA_PAIRS, e) for e in NARROW_TYPES]
    rows += [row(code(name), data.workloads, [name], e) for name, e in data.workloads.rows]
    head = ("", "bitcode over libdevice", "nvcc over libdevice", "nvcc over bitcode", "its lowest")
    return paragraphs(
        f"{data.bench.device}. A type's row is the geometric mean of its functions above.",
        table(head, rows),
    )
