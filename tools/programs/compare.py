"""compare.py NATIVEMATH OUTPUT.json: times unchanged programs with and without `nativemath run`.

Run it with a Python that has PyTorch, JAX, CuPy and Numba-CUDA. All programs compile at once, on
empty caches. Then only one runs at a time, and the two sides of each take turns.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from formulas import ELEMENTS, INTERVALS

ROUNDS = 5
ATTENTIONS = ("FlexAttention", "FlexAttention with a log bias")
PROGRAMS = [
    *(("torch.compile", ["in_torch.py", name]) for name in (*INTERVALS, *ATTENTIONS)),
    ("Triton", ["in_triton.py"]),
    ("JAX", ["in_jax.py"]),
    ("CuPy", ["in_cupy.py"]),
    ("Numba-CUDA", ["in_numba.py"]),
]
# How far the two sides' mean results may lie apart.
TOLERANCES = {"bfloat16": 1e-2, "float32": 1e-4, "float64": 1e-11}


class ProgramError(Exception):
    pass


class Program:
    """A running program, which answers in lines of JSON."""

    def __init__(self, stack: ExitStack, launcher: list[str], arguments: list[str]) -> None:
        self.name = " ".join([*launcher, *arguments])
        caches = stack.enter_context(tempfile.TemporaryDirectory())
        variables = {
            "TORCHINDUCTOR_CACHE_DIR": caches,
            "TRITON_CACHE_DIR": caches,
            "CUPY_CACHE_DIR": caches,
            "TORCHINDUCTOR_COMPILE_THREADS": "1",
            "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
            # A framework that does not take the library would be timed against itself.
            "PYTHONWARNINGS": "error:nativemath",
            "NATIVEMATH_VARIANT": "",
        }
        script = Path(__file__).with_name(arguments[0])
        self.process = subprocess.Popen(
            [*launcher, sys.executable, "-B", script, *arguments[1:]],
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        stack.enter_context(self.process)
        stack.callback(self.process.kill)

    def read(self) -> Any:
        assert self.process.stdout
        if line := self.process.stdout.readline():
            return json.loads(line)
        raise ProgramError(f"{self.name} stopped with status {self.process.wait()}")

    def time(self, case: int) -> Any:
        print(case, file=self.process.stdin, flush=True)
        return self.read()


def compare(sides: list[Program], index: int, case: dict[str, str]) -> dict[str, float]:
    rounds = [[side.time(index) for side in sides] for _ in range(ROUNDS)]
    stock, ours = zip(*rounds, strict=True)
    for pair in zip(stock[0]["means"], ours[0]["means"], strict=True):
        if not math.isclose(*pair, rel_tol=TOLERANCES[case["type"]]):
            raise ProgramError(f"{sides[1].name}: {case} gives {pair[1]}, but {pair[0]} without")
    seconds = [[timing["seconds"] for timing in side] for side in (stock, ours)]
    return {
        "stock_microseconds": round(1e6 * median(seconds[0]), 1),
        "nativemath_microseconds": round(1e6 * median(seconds[1]), 1),
        # A side's slowest round over its fastest. Far from 1, something else was running.
        "spread": round(max(max(side) / min(side) for side in seconds), 2),
    }


def measure(nativemath: str) -> dict[str, Any]:
    query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader", "--id=0"]
    device = subprocess.run(query, capture_output=True, text=True, check=True).stdout.strip()
    results, versions = [], {}
    with ExitStack() as stack:
        launchers: list[list[str]] = [[], [nativemath, "run", "--"]]
        pairs = [[Program(stack, way, arguments) for way in launchers] for _, arguments in PROGRAMS]
        greetings = [[side.read() for side in sides] for sides in pairs]
        for (framework, _), sides, (greeting, _) in zip(PROGRAMS, pairs, greetings, strict=True):
            versions[framework] = greeting["version"]
            for index, case in enumerate(greeting["cases"]):
                results.append({"framework": framework, **case, **compare(sides, index, case)})
                print(*results[-1].values(), flush=True)
    return {
        "version": 1,
        "tool": "programs",
        "device": device,
        "elements": ELEMENTS,
        "frameworks": versions,
        "results": results,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Times programs with and without nativemath.")
    parser.add_argument("nativemath", help="the nativemath command")
    parser.add_argument("output", type=Path, help="the JSON file to write")
    options = parser.parse_args()
    try:
        if not options.output.parent.is_dir():
            raise ProgramError(f"{options.output.parent} is not a folder")
        options.output.write_text(json.dumps(measure(options.nativemath), indent=1) + "\n")
    except (ProgramError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"compare.py: {error}")


if __name__ == "__main__":
    main()
