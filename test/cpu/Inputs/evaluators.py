"""Prints the checker's evaluators, in C, for every float and double function.

With `arrays` they call the array forms, and with `loops` a loop that a compiler may vectorise.
With `count` it prints how many of the functions have the vector ABI's names, and with
`judged-by-mpfr` those that the checker can judge without Arb.
"""

import sys

from generator.c_types import typedefs
from generator.table import read_table
from generator.vectors import names


def loop(function, element):
    parameters = names.pointer_parameters(function, names.operand_types(function, element))
    return (
        f"__attribute__((noinline)) void loop_{function.symbol(element)}(size_t n, {parameters}) "
        "{\n#pragma omp simd\n  for (size_t i = 0; i < n; i++)\n"
        f"    {names.call_on_element(function, element)}\n}}\n"
    )


def evaluator(function, element, callee):
    types = names.operand_types(function, element)
    name = f"{function.name}_{element}"
    arrays = ", ".join(f"arrays[{k}]" for k in range(len(types)))
    sizes = ", ".join(f"sizeof({c_type})" for c_type in types)
    return (
        f"static void run_{name}(size_t n, void **arrays) {{ {callee}(n, {arrays}); }}\n"
        f"void evaluate_{name}(void *inputs, void *outputs, unsigned count) {{\n"
        f"  static const Form form = {{run_{name}, {len(function.inputs)}, {len(types)}, "
        f"{{{sizes}}}}};\n  evaluate(&form, inputs, outputs, count);\n}}\n"
    )


forms = names.forms(read_table())
if sys.argv[1] == "count":
    print(sum(names.is_all_floating(function) for function, _ in forms))
    sys.exit()
if sys.argv[1] == "judged-by-mpfr":
    print(*{f.name for f, _ in forms if not f.reference.startswith("enclose_")})
    sys.exit()
print('#include "evaluate.h"\n#include <nativemath.h>\n#include <nativemath/arrays.h>')
print("".join(line for line in typedefs().splitlines(True) if "16" not in line and "x" not in line))
for function, element in forms:
    if sys.argv[1] == "arrays":
        print(evaluator(function, element, names.array_form(function, element)))
    else:
        print(loop(function, element))
        print(evaluator(function, element, f"loop_{function.symbol(element)}"))
