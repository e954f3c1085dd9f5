"""Compiles calls on seeded constants, and holds each folded value to MPFR's.

A value must be correctly rounded, or for a function without approximate instructions have the bits
of the host's, whose method is the same.
"""

import ctypes
import random
import re
import struct
import subprocess
import sys

from generator.table import read_table

ROUNDED = """log log2 log10 log1p pow cbrt hypot tan tanh atan atan2 asin acos""".split()  # noqa: SIM905
ROUNDED_IN_FLOAT = """exp exp2 exp10 sinh cosh asinh acosh atanh erf erfc""".split()  # noqa: SIM905
SAME_BITS = ("sin", "cos", "sinpi", "cospi", "sqrt")
CALLS = 12
C_TYPES = {"f32": ("float", ctypes.c_float, 24), "f64": ("double", ctypes.c_double, 53)}

library, *compiler = sys.argv[1:]
host, mpfr = ctypes.CDLL(library), ctypes.CDLL("libmpfr.so.6")
mpfr.mpfr_get_d.restype = ctypes.c_double
table = {function.name: function for function in read_table()}
generator = random.Random(1)


def correctly_rounded(name, element, arguments):
    result, *numbers = (ctypes.create_string_buffer(64) for _ in range(1 + len(arguments)))
    for number, value in zip((result, *numbers), (0.0, *arguments), strict=True):
        mpfr.mpfr_init2(number, ctypes.c_long(C_TYPES[element][2]))
        mpfr.mpfr_set_d(number, ctypes.c_double(value), 0)
    getattr(mpfr, f"mpfr_{name}")(result, *numbers, 0)
    return mpfr.mpfr_get_d(result, 0)


def on_host(name, element, arguments):
    function = getattr(host, f"nm_{name}_{element}")
    function.restype = C_TYPES[element][1]
    return function(*map(C_TYPES[element][1], arguments))


def draw(name, element):
    bounds = [(-1.5, 1.5)] if name == "tan" else [(s.low, s.high) for s in table[name].ranges[0]]
    return [C_TYPES[element][1](generator.uniform(*side)).value for side in bounds]


forms = [(name, "f32", correctly_rounded) for name in ROUNDED + ROUNDED_IN_FLOAT]
forms += [(name, "f64", correctly_rounded) for name in ROUNDED]
forms += [(name, element, on_host) for name in SAME_BITS for element in C_TYPES]
calls = [(*form, draw(*form[:2])) for form in forms for _ in range(CALLS)]
source = "#include <nativemath.h>\n" + "".join(
    f"double call{index}(void) {{ return nm_{name}_{element}({', '.join(map(float.hex, x))}); }}\n"
    for index, (name, element, _, x) in enumerate(calls)
)
command = [*compiler, "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"]
module = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout
folded = dict(re.findall(r"@call(\d+)\(.*\n(?:entry:\n)?  ret double ([-\d]\S*)", module))

wrong = 0
for index, text in folded.items():
    name, element, expected, arguments = calls[int(index)]
    is_bits = text.startswith("0x")
    value = struct.unpack("d", struct.pack("Q", int(text, 16)))[0] if is_bits else float(text)
    if value != expected(name, element, arguments):
        print(f"{name} {element} of {arguments} folds to {value}")
        wrong += 1
declined = [call[:2] for index, call in enumerate(calls) if str(index) not in folded]
print(f"{len(folded)} folded, {wrong} wrong; not folded: {declined}")
# One rounding in about a thousand is in doubt.
sys.exit(wrong or len(declined) > len(calls) // 100)
