"""Twins: copies of functions in LLVM's own operations, which it can work out for constants.

A twin never runs. It either folds to the function's value, or is dropped. ptx-nvidiacl/folding/ has
the written parts.
"""

import re
from dataclasses import dataclass

from generator.bounds import parse_bound
from generator.cuda.lowering import ir_type
from generator.nvptx.module import DEFINITION, Module
from generator.table import Function

# Inline PTX and NVIDIA's intrinsics. The first group or the second is the instruction's name.
INSTRUCTION = re.compile(
    r'(?:asm "([\w.]*)[^"]*", "[^"]*"|@llvm\.((?:nvvm|arithmetic)\.[\w.]+))(?=\()'
)


@dataclass(frozen=True)
class Form:
    function: Function
    element: str

    @property
    def symbol(self) -> str:
        return self.function.symbol(self.element)

    @property
    def name(self) -> str:
        return self.symbol.removeprefix("nm_")

    @property
    def type(self) -> str:
        return ir_type("T", self.element, 1)

    @property
    def operands(self) -> list[str]:
        kinds = enumerate(self.function.inputs)
        return [f"{ir_type(kind, self.element, 1)} %x{index}" for index, kind in kinds]

    @property
    def parameters(self) -> str:
        return ", ".join(self.operands)


def candidates(functions: list[Function]) -> list[Form]:
    """The float and double forms of C's, OpenCL's and CUDA's functions of one floating result."""
    return [
        Form(function, element)
        for function in functions
        if function.origin in ("opencl", "cuda") or function.name.startswith("cr_")
        if function.outputs == ("T",) and not function.name.startswith(("native_", "half_"))
        for element in ("f32", "f64")
        if element in function.types
    ]


def with_same_bits(form: Form) -> list[str]:
    lines, operands = [], form.operands
    for index, operand in enumerate(operands):
        if operand.startswith("float"):
            lines.append(f"%safe{index} = call float @unless_tiny({operand})")
            operands[index] = f"float %safe{index}"
    return [*lines, f"%y = call {form.type} @{form.symbol}({', '.join(operands)})"]


def rounded_from_double(form: Form, double: Function) -> list[str]:
    lines, operands = [], form.operands
    for index, operand in enumerate(operands):
        if operand.startswith("float"):
            lines.append(f"%wide{index} = fpext {operand} to double")
            operands[index] = f"double %wide{index}"
    call = f"%estimate = call double @{double.symbol('f64')}({', '.join(operands)})"
    return [*lines, call, "%y = call float @sure_float(double %estimate)"]


def twin_body(form: Form, module: Module, by_name: dict[str, Function]) -> list[str] | None:
    """None for a form that LLVM folds as it is, or whose folded value could be another one."""
    if not module.uses(form.symbol, INSTRUCTION.pattern):
        return None
    if not module.uses(form.symbol, r"\.approx\b"):
        return with_same_bits(form)
    if f"rounded_{form.name}" in module.definitions:
        return [f"%y = call {form.type} @rounded_{form.name}({form.parameters})"]
    double = by_name.get(form.function.screen)
    if form.element == "f64" or not double or "f64" not in double.types:
        return None
    is_relative = all(set(c.limits) <= {"ulp"} for c in parse_bound(double.bounds["f64"]))
    return rounded_from_double(form, double) if is_relative else None


def in_plain_operations(module: Module) -> str:
    """Each instruction calls its model. What stays out of line gives a value that is not known."""

    def modelled(instruction: re.Match[str]) -> str:
        model = "plain_" + (instruction[1] or instruction[2] or "fence").replace(".", "_")
        return f"@{model}" if model in module.definitions else instruction[0]

    def rewritten(definition: re.Match[str]) -> str:
        if not module.is_out_of_line(definition[2]):
            return INSTRUCTION.sub(modelled, definition[0])
        result = re.split(r"\b(?:internal|fastcc|noundef|zeroext|signext) |\) ", definition[1])[-1]
        head = f"define {definition[1]}@{definition[2]}{definition[3]}"
        head = re.sub(r"#\d+", "alwaysinline", head)
        return f"{head}\n%y = load {result}, ptr @not_known\nret {result} %y\n}}\n"

    unknown = "@not_known = internal externally_initialized global [8 x i64] zeroinitializer\n"
    return DEFINITION.sub(rewritten, module.text) + unknown


def with_twins(module: Module, functions: list[Function]) -> tuple[str, list[Form]]:
    """The module in plain operations with a function twin_NAME for each of the forms."""
    by_name = {function.name: function for function in functions}
    bodies = {
        form.symbol: (form, body)
        for form in candidates(functions)
        if (body := twin_body(form, module, by_name))
    }
    twins = "".join(
        f"define {form.type} @twin_{form.name}({form.parameters}) alwaysinline nounwind {{\n"
        + "\n".join([*body, f"ret {form.type} %y", "}\n"])
        for form, body in bodies.values()
    )
    return in_plain_operations(module) + twins, [form for form, _ in bodies.values()]
