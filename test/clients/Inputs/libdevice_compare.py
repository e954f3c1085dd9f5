"""libdevice_compare.py LIST RUN_KERNELS OURS NVIDIAS [--ftz]

Runs two builds of libdevice_calls.py's kernels on the same inputs. Exact operations must give the
same bits on every input. The others, whose accuracy the checker measures, must be close on usual
and special inputs: that shows that each name reaches the right function.
"""

import math
import random
import re
import struct
import subprocess
import sys

from libdevice_calls import SLOTS, declarations, stored_kinds

USUAL, THREADS = 512, 4096
FORMATS = {"double": "d", "float": "f4x", "i64": "q", "i32": "i4x", "i16": "H6x", "void": "q"}
INEXACT = re.compile(
    r"(a?(sin|cos|tan)|exp|log(?!b)|pow|erf|[lt]gamma|r?cbrt|r?hypot|r?norm|rsqrt|[jy][01n]|cyl"
    r"|fast_(sin|cos|tan[^h]))"
)
# Near their zeros these keep only an absolute bound.
ABSOLUTE = re.compile(r"[jy][01n]|lgamma|fast_")
# Exact, but a flushing caller may still get a subnormal result, and NVIDIA's zero is no more right.
MAY_FLUSH = re.compile(r"(copysign|fdim|fmod|frexp|i?logb|ldexp|modf|nextafter|rem\w+|scalbn)f")
SPECIAL = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, -3.0, math.inf, -math.inf, math.nan]


def usual_row(rng):
    reals = [
        rng.choice(SPECIAL) if rng.random() < 0.2 else rng.uniform(-1, 1) * rng.choice([1, 3, 9])
        for _ in range(4)
    ]
    integers = [rng.randint(-8, 8) for _ in range(4)]
    return struct.pack("4d4q4f4i", *reals, *integers, *reals, *integers)


def any_bits(rng, width, fraction):
    """Favours subnormals, the integers' range and the ends of the range."""
    bits, ones = rng.getrandbits(width), (1 << (width - 1 - fraction)) - 1
    exponent = rng.choice([0, 1, ones - 1, ones // 2 + rng.randint(-2, 65), rng.randint(0, ones)])
    bits = bits & ~(ones << fraction) | exponent << fraction
    return rng.choices([bits, bits >> 12 << 12, 0, 1 << (width - 1)], [12, 4, 1, 1])[0]


def any_row(rng):
    wide = [any_bits(rng, 64, 52) for _ in range(8)]
    return struct.pack("8Q8I", *wide, *(any_bits(rng, 32, 23) for _ in range(8)))


def agree(name, kind, ours, theirs):
    if kind not in ("float", "double"):
        return ours == theirs
    if math.isnan(ours) or math.isnan(theirs):
        return math.isnan(ours) and math.isnan(theirs)
    if not INEXACT.match(name):
        return ours.hex() == theirs.hex()
    tolerance = 4e-6 if kind == "float" else 1e-14
    floor = (5e-6 if kind == "float" else 1e-11) if ABSOLUTE.match(name) else 1e-37
    return math.isclose(ours, theirs, rel_tol=tolerance, abs_tol=floor)


def specified(name, outputs, arguments):
    """The outputs without what CUDA leaves open."""
    # NVIDIA's jn(n, 0) is NaN and its yn(n, -0) is +inf, against C and its own manual.
    if re.fullmatch(r"[jy]nf?", name) and arguments[1] == 0:
        return (0,)
    if name.startswith("remquo"):
        return outputs[0], 0 if math.isnan(outputs[0]) else int(math.fmod(outputs[1], 8))
    if name.startswith("frexp") and not math.isfinite(outputs[0]):
        return outputs[0], 0
    if name.startswith("llr") and not abs(arguments[0]) < 2**63:
        return (0,)
    return outputs


def differences(declaration, rows, ours, theirs):
    name, result, parameters = declaration
    kinds = [result, *stored_kinds(name, parameters)]
    layout = struct.Struct("=" + "".join(FORMATS[kind] for kind in kinds))
    for index, row in enumerate(rows):
        start = index * SLOTS * 8
        if ours[start : start + SLOTS * 8] != theirs[start : start + SLOTS * 8]:
            first = {"double": 0, "i64": 4, "float": 8}
            values = struct.unpack("4d4q4f4i", row)
            arguments = [
                values[first.get(k, 12) + i] for i, k in enumerate(parameters) if k != "ptr"
            ]
            a, b = (
                specified(name, layout.unpack_from(x, start), arguments) for x in (ours, theirs)
            )
            if not all(agree(name, *each) for each in zip(kinds, a, b, strict=True)):
                yield f"{tuple(arguments)} gives {a}, and NVIDIA's {b}"


def main(symbols, runner, our_module, their_module, mode=""):
    rng = random.Random(1)
    rows = [usual_row(rng) if i < USUAL else any_row(rng) for i in range(THREADS)]
    functions, size = declarations(symbols), THREADS * SLOTS * 8
    arguments = [str(THREADS), str(size), *(f"call_{name}" for name, _, _ in functions)]
    ours, theirs = (
        subprocess.check_output([runner, module, *arguments], input=b"".join(rows))
        for module in (our_module, their_module)
    )
    wrong = 0
    for index, declaration in enumerate(functions):
        name, part = declaration[0], slice(index * size, (index + 1) * size)
        only_usual = INEXACT.match(name) or (mode == "--ftz" and MAY_FLUSH.fullmatch(name))
        checked = rows[:USUAL] if only_usual else rows
        if found := list(differences(declaration, checked, ours[part], theirs[part])):
            print(f"__nv_{name}: {len(found)} of {len(checked)} differ", *found[:3], sep="\n  ")
            wrong += 1
    print(f"{len(functions) - wrong} of {len(functions)} symbols agree")
    return wrong != 0


sys.exit(main(*sys.argv[1:]))
