"""check_dpcpp.py RUN_KERNELS FILE.ptx: runs the DPC++ example's kernel and checks each column."""

import math
import struct
import subprocess
import sys

COUNT, COLUMNS = 1024, 16
HALF, NATIVE = 2**-9, 2**-10.9


def expected(x):
    """Each column's value and relative tolerance. Every x is exact in half."""
    rest = math.remainder(x, 0.75)
    return [
        *[(math.tanh(x), NATIVE), (math.tanh(x), HALF), (2**x, HALF), (2**x, 2**-21)],
        *[(math.tanh(x), HALF), (math.tanh(-x), HALF), (2**x, HALF), (2**-x, HALF)],
        *[(math.tanh(-x), NATIVE)] * 2,
        *[(part, 0) for part in math.frexp(x)],
        *[(rest, 0), (math.fmod((x - rest) / 0.75, 8), 0), (math.gamma(x), 2**-20), (1, 0)],
    ]


inputs = [(i + 0.5) / 128 - 4 for i in range(COUNT)]
command = [*sys.argv[1:], str(COUNT), str(COUNT * COLUMNS * 4), "_ZTS4Math"]
output = subprocess.check_output(command, input=struct.pack(f"{COUNT}f", *inputs))
wrong = {
    column: f"column {column} at {x}: {found}, not {value}"
    for x, row in zip(inputs, struct.iter_unpack(f"{COLUMNS}f", output), strict=True)
    for column, (found, (value, tolerance)) in enumerate(zip(row, expected(x), strict=True))
    if not abs(found - value) <= tolerance * abs(value)
}
print(*wrong.values(), f"{COLUMNS - len(wrong)} of {COLUMNS} columns are right", sep="\n")
sys.exit(bool(wrong))
