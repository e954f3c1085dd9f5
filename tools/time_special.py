"""Times nativemath.special beside PyTorch's and CuPy's own functions, and writes the times as JSON.

PYTHONPATH=PREFIX/share/nativemath python3 tools/time_special.py OUTPUT.json
"""

import argparse
import importlib
import json
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

# Five times the L2 cache of an H100.
ARRAY_BYTES = 1 << 28
COLUMNS = 4096
SMALL = 1024
CALLS, ROUNDS, ROUND_SECONDS = 50, 3, 0.03
STATISTICS_ELEMENTS = 1 << 24
TYPES = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64"}
# The range of each function's arguments.
RANGES = {
    "exp": (-8, 8),
    "log": (0.001, 1000),
    "tanh": (-5, 5),
    "sin": (-100, 100),
    "erf": (-4, 4),
    "expit": (-6, 6),
    "gammaln": (0.1, 20),
    "digamma": (0.1, 20),
    "ndtri": (0.001, 0.999),
}
# For each layout a function, and its arguments made from one matrix.
LAYOUTS: dict[str, tuple[str, Callable[[Any], tuple[Any, ...]]]] = {
    "odd length": ("exp", lambda x: (x.reshape(-1)[:-1],)),
    "transposed": ("exp", lambda x: (x.T,)),
    "every other column": ("exp", lambda x: (x[:, ::2],)),
    "out=": ("exp", lambda x: (x,)),
    "two arrays": ("hypot", lambda x: (x, x + 1)),
    "a broadcast row": ("hypot", lambda x: (x, x[0])),
    "a number": ("copysign", lambda x: (x, -1.0)),
    f"{SMALL} elements": ("exp", lambda x: (x[0, :SMALL],)),
}

# The arguments of the functions of statistics. `log` draws uniformly in the logarithm. A
# distribution function's last argument is at a uniform quantile.
STATISTICS: dict[str, Callable[[Any, Any, Any], tuple[Any, ...]]] = {
    "gammainc": lambda s, even, log: (a := log(0.1, 200), s.gammaincinv(a, even(0, 1))),
    "betainc": lambda s, even, log: (
        a := log(0.2, 100),
        b := log(0.2, 100),
        s.betaincinv(a, b, even(0, 1)),
    ),
    "betaln": lambda s, even, log: (log(0.1, 1e4), log(0.1, 1e4)),
    "digamma": lambda s, even, log: (log(0.1, 100),),
    "trigamma": lambda s, even, log: (log(0.1, 100),),
    "zeta": lambda s, even, log: (even(1.1, 10), log(0.5, 20)),
    "log_ndtr": lambda s, even, log: (even(-20, 5),),
    "ndtri": lambda s, even, log: (even(1e-4, 0.9999),),
    "i0e": lambda s, even, log: (even(-30, 30),),
    "expi": lambda s, even, log: (-log(0.01, 30),),
}


@dataclass(frozen=True)
class Framework:
    name: str
    version: str
    # The modules that hold its own functions, and the one for arrays first.
    modules: tuple[Any, ...]
    uniform: Callable[[float, float, int, str], Any]
    wait: Callable[[], None]
    has_form: Callable[[str, str], bool]

    def function(self, name: str) -> Any:
        """None if the framework lacks it."""
        return next((getattr(m, name) for m in self.modules if hasattr(m, name)), None)

    def matrix(self, name: str, element: str) -> Any:
        count = ARRAY_BYTES * 8 // int(element[-2:])
        return self.uniform(*RANGES.get(name, (-8, 8)), count, TYPES[element]).reshape(-1, COLUMNS)


def pytorch() -> Framework:
    torch = importlib.import_module("torch")
    torch.manual_seed(1)

    def uniform(low: float, high: float, count: int, dtype: str) -> Any:
        return torch.empty(count, dtype=getattr(torch, dtype), device="cuda").uniform_(low, high)

    def has_form(name: str, element: str) -> bool:
        return name != "ndtri" or element in ("f32", "f64")

    composed = SimpleNamespace(
        betaln=lambda a, b: a.lgamma() + b.lgamma() - (a + b).lgamma(),
        trigamma=partial(torch.polygamma, 1),
    )
    modules = (torch, torch.special, composed)
    return Framework(
        "PyTorch", torch.__version__, modules, uniform, torch.cuda.synchronize, has_form
    )


def cupy() -> Framework:
    cupy, special = map(importlib.import_module, ("cupy", "cupyx.scipy.special"))
    random = cupy.random.default_rng(1)

    def uniform(low: float, high: float, count: int, dtype: str) -> Any:
        return (low + (high - low) * random.random(count)).astype(dtype)

    def has_form(name: str, element: str) -> bool:
        return element in ("f32", "f64") or (element == "f16" and hasattr(cupy, name))

    wait = cupy.cuda.Device().synchronize
    return Framework("CuPy", cupy.__version__, (cupy, special), uniform, wait, has_form)


def microseconds(framework: Framework, calls: dict[str, partial[Any]]) -> dict[str, float]:
    """Wall time for each call, so Python's share counts. The best of rounds taken in turn."""

    def each(call: partial[Any], count: int) -> float:
        framework.wait()
        start = time.perf_counter()
        for _ in range(count):
            call()
        framework.wait()
        return (time.perf_counter() - start) / count

    for call in calls.values():
        each(call, 1)
    counts = {side: min(CALLS, 1 + int(ROUND_SECONDS / each(f, 1))) for side, f in calls.items()}
    rounds = [{side: each(f, counts[side]) for side, f in calls.items()} for _ in range(ROUNDS)]
    return {side: round(1e6 * min(times[side] for times in rounds), 2) for side in calls}


def statistics(framework: Framework, special: Any, element: str) -> Iterator[tuple[str, Any]]:
    def even(low: float, high: float) -> Any:
        return framework.uniform(low, high, STATISTICS_ELEMENTS, TYPES[element])

    def log(low: float, high: float) -> Any:
        return framework.function("exp")(even(math.log(low), math.log(high)))

    for name, arguments in STATISTICS.items():
        if framework.function(name):
            yield name, arguments(special, even, log)


def cases(framework: Framework, special: Any) -> Iterator[tuple[str, str, str, tuple[Any, ...]]]:
    for name in RANGES:
        for element in TYPES:
            if framework.has_form(name, element):
                yield name, element, "contiguous", (framework.matrix(name, element),)
    for layout, (name, arguments) in LAYOUTS.items():
        yield name, "f32", layout, arguments(framework.matrix(name, "f32"))
    for element in ("f32", "f64"):
        for name, arrays in statistics(framework, special, element):
            yield name, element, "statistics", arrays


def results(framework: Framework) -> Iterator[dict[str, Any]]:
    special = importlib.import_module("nativemath.special")
    for name, element, layout, arguments in cases(framework, special):
        options = {"out": framework.function("empty_like")(*arguments)} if layout == "out=" else {}
        functions = {
            "nativemath": getattr(special, name),
            "own": framework.function(name),
        }
        calls = {side: partial(f, *arguments, **options) for side, f in functions.items()}
        # The least that the framework can do with such arrays: what their memory costs.
        least = framework.function("negative" if len(arguments) == 1 else "add")
        calls["memory"] = partial(least, *arguments[:2], **options)
        row = {"framework": framework.name, "function": name, "type": element, "layout": layout}
        times = microseconds(framework, calls)
        print(*row.values(), times, f"{times['own'] / times['nativemath']:.2f}x", flush=True)
        yield row | {"microseconds": times}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    output = parser.parse_args().output
    if not output.parent.is_dir():
        parser.error(f"{output.parent} is not a folder")
    frameworks = pytorch(), cupy()
    run = {
        "version": 1,
        "tool": "time_special",
        "device": importlib.import_module("torch").cuda.get_device_name(),
        "frameworks": {framework.name: framework.version for framework in frameworks},
    }
    rows = ",\n".join(json.dumps(row) for framework in frameworks for row in results(framework))
    output.write_text(f'{json.dumps(run)[:-1]}, "results": [\n{rows}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
