"""Entry points that take a twin's value if the caller's compiler can work it out.

The twin is called through a pointer, which becomes known only once the arguments are constants.
LLVM then inlines again, so a constant that shows late, as in an unrolled loop, still folds. For any
other argument the call is dropped with no twin inlined, and so it costs the compiler little.
"""

import re

from generator.nvptx.module import Module
from generator.nvptx.twins import Form

PURE = "nounwind willreturn memory(none)"


def is_constant(operand: str) -> str:
    suffix = {"float": "f32", "double": "f64"}.get(operand.split()[0], operand.split()[0])
    return f"call i1 @llvm.is.constant.{suffix}({operand})"


def run_time_call(form: Form) -> list[str]:
    """Floats pass through an empty instruction, which costs nothing. Otherwise LLVM packs the
    comparisons of a tile's calls into a vector, and with them the caller's arithmetic. That takes
    registers, and keeps equal calls from merging.
    """
    lines, operands = [], form.operands
    for index, operand in enumerate(operands):
        if operand.startswith("float"):
            lines.append(f'%apart{index} = call float asm "", "=f,0"({operand}) {PURE}')
            operands[index] = f"float %apart{index}"
    return [*lines, f"%usual = call {form.type} @run_time_{form.name}({', '.join(operands)})"]


def entry(form: Form, module: Module) -> str:
    definition = module.definitions[form.symbol]
    attributes = re.findall(r"#\d+", definition[3])[0]
    lines = run_time_call(form)
    usual, so_far = "%usual", "true"
    if f"shortcut_{form.name}" in module.definitions:
        arguments = f"{form.parameters}, {form.type} %usual"
        lines.append(f"%short = call {form.type} @shortcut_{form.name}({arguments})")
        usual = "%short"
    for index, operand in enumerate(form.operands):
        lines += [
            f"%is{index} = {is_constant(operand)}",
            f"%all{index} = and i1 {so_far}, %is{index}",
        ]
        so_far = f"%all{index}"
    lines += [
        f"%callee = select i1 {so_far}, ptr @twin_{form.name}, ptr @no_twin_{form.name}",
        f"%folded = call {form.type} %callee({form.parameters}) {PURE}",
        f"%has_value = {is_constant(f'{form.type} %folded')}",
        f"%is_folded = and i1 {so_far}, %has_value",
        f"%y = select i1 %is_folded, {form.type} %folded, {form.type} {usual}",
        f"ret {form.type} %y",
    ]
    return (
        f"declare {form.type} @twin_{form.name}({form.parameters})\n"
        f"define internal {form.type} @no_twin_{form.name}({form.parameters}) {PURE} {{\n"
        f"ret {form.type} 0.0\n}}\n"
        f"define dso_local {form.type} @{form.symbol}({form.parameters}) {attributes} {{\n"
        + "\n".join([*lines, "}\n"])
    )


def with_entries(module: Module, forms: list[Form]) -> str:
    """The library's own calls keep the functions as they were, under the names run_time_NAME."""
    names = {form.symbol: f"run_time_{form.name}" for form in forms}
    text = re.sub(r"@(nm_\w+)\(", lambda use: f"@{names.get(use[1], use[1])}(", module.text)
    # LLVM would have answered its own name for this test while it compiled the library.
    text = re.sub(r"@is_constant_(\w+)\(", r"@llvm.is.constant.\1(", text)
    text = re.sub(r"(?m)^declare .*@llvm\.is\.constant\..*\n", "", text)
    return text + "".join(entry(form, module) for form in forms)
