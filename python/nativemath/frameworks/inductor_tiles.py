"""Lets Inductor share a reduction's tile among more warps, where the math in it is long.

For rows of 256 to 1024 elements Inductor gives one warp a tile of 1024, with no loop. Each thread
then has 32 copies of every function. With long ones the kernel spills its registers and outgrows
the instruction cache, and with short ones it is the faster, so Inductor's tuner gets both.
"""

import copy
import re
from typing import Any

WARPS = 4
# Kernels with fewer, such as softmax and the norms in float, are spared the second compilation.
LONG_FLOAT_CALLS = 3
# A tuner's choice would change the order of a sum from one run to the next.
WANTS_ONE_ORDER = (
    "deterministic",
    "force_filter_reduction_configs",
    "are_deterministic_algorithms_enabled",
)


def has_long_math(source: str, signature: dict[str, str]) -> bool:
    calls = re.findall(
        r"\b(?:libdevice|tl_math|nativemath_kernels|nativemath\.triton)\.\w+\(", source
    )
    is_double = "tl.float64" in source or "*fp64" in signature.values()
    return len(calls) >= (1 if is_double else LONG_FLOAT_CALLS)


def offer_more_warps(heuristics: Any) -> None:
    tune = heuristics.cached_autotune
    persistent = heuristics.HeuristicType.PERSISTENT_REDUCTION

    def tune_with_choice(size_hints: Any, configs: Any, *more: Any, **options: Any) -> Any:
        meta = options.get("inductor_meta") or {}
        if (
            options.get("heuristic_type") != persistent
            or [config.num_warps for config in configs] != [1]
            or any(map(meta.get, (*WANTS_ONE_ORDER, "RSPLIT_SIZE")))
        ):
            return tune(size_hints, configs, *more, **options)

        def decorate(kernel: Any) -> Any:
            choices = list(configs)
            if has_long_math(kernel.src, options["triton_meta"]["signature"]):
                choices.append(copy.deepcopy(configs[0]))
                choices[-1].num_warps = WARPS
            return tune(size_hints, choices, *more, **options)(kernel)

        return decorate

    heuristics.cached_autotune = tune_with_choice
