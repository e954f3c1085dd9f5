"""Writes a function's blocks as C++: an `asm` for each, with `goto` and calls between them.

The text is dense, because every program that includes the library has to read it.
"""

import re
from collections import Counter
from collections.abc import Mapping

from generator.cuda import ptx
from generator.cuda.blocks import Block, Call, Flow, Jump, Return
from generator.cuda.layout import negated_predicates
from generator.cuda.ptx import PREDICATE_BITS, REGISTER, UnsupportedError

# For each width of register: the C++ type that carries it, its constraint, and its name and type
# inside the asm. A predicate travels as 0 or 1, which ptxas folds away again.
CXX_TYPES = {PREDICATE_BITS: "u32", 16: "u16", 32: "u32", 64: "u64"}
CONSTRAINTS = {PREDICATE_BITS: "r", 16: "h", 32: "r", 64: "l"}
PREFIXES = {PREDICATE_BITS: "p", 16: "h", 32: "r", 64: "d"}
PTX_TYPES = {PREDICATE_BITS: "pred", 16: "b16", 32: "b32", 64: "b64"}
# What `nativemath inspect` knows the library by. Unlike a comment, it survives in a program's file.
MARK = ".reg .pred nativemath"
# A register or a symbol. An opcode stands first, or has a dot after it.
OPERAND = re.compile(rf"{REGISTER.pattern}|(?<=[ \[{{|@!,]){ptx.SYMBOL}(?![\w$.])")


class Body:
    """`symbols` has a C++ expression for each table's address, and the start of each call."""

    def __init__(self, flow: Flow, symbols: Mapping[str, str]) -> None:
        self.flow = flow
        self.symbols = symbols
        self.bits = flow.registers.bits
        self.marked = next((block for block in flow.blocks if block.has_effect), None)
        self.variables: dict[str, str] = {}
        jumps = [block.end.label for block in flow.blocks if isinstance(block.end, Jump)]
        self.labels = {label: f"L{index}" for index, label in enumerate(dict.fromkeys(jumps))}
        self.negated = negated_predicates(flow.blocks)
        self.parameters = [f"{self.type_of(w)} {self.variable(w)}" for w in flow.parameters]
        results = flow.results
        self.result = self.type_of(results[0]) if len(results) == 1 else f"Words<{len(results)}>"

    def type_of(self, register: str) -> str:
        return CXX_TYPES[self.bits(register)]

    def variable(self, register: str) -> str:
        return self.variables.setdefault(register, f"v{len(self.variables)}")

    def address(self, symbol: str) -> str | None:
        if self.flow.frame and symbol == self.flow.frame[0]:
            return "__cvta_generic_to_local(frame)"
        return self.symbols.get(symbol)

    def operand(self, register: str, mode: str = "") -> str:
        return f'"{mode}{CONSTRAINTS[self.bits(register)]}"({self.variable(register)})'

    def assembly(self, block: Block) -> str:
        """Outputs are written last, since the compiler may give one the register of an input."""
        if not block.has_effect:
            return ""
        outputs, uses_memory = block.outputs, block.uses_memory
        inputs = [self.operand(name) for name in block.inputs]
        names = {name: f"%{index}" for index, name in enumerate(block.inputs, len(outputs))}
        counts: Counter[int] = Counter()
        first, last = [], []
        for name in block.inputs | block.written:
            bits = self.bits(name)
            if name in block.written or bits == PREDICATE_BITS:
                source, names[name] = names.get(name), f"{PREFIXES[bits]}{counts[bits]}"
                counts[bits] += 1
                if source and bits == PREDICATE_BITS:
                    relation = "eq" if name in self.negated else "ne"
                    first.append(f"setp.{relation}.b32 {names[name]},{source},0")
                elif source:
                    first.append(f"mov.b{bits} {names[name]},{source}")
        for index, name in enumerate(outputs):
            if self.bits(name) == PREDICATE_BITS:
                words = "0,1" if name in self.negated else "1,0"
                last.append(f"selp.b32 %{index},{words},{names[name]}")
            else:
                last.append(f"mov.b{self.bits(name)} %{index},{names[name]}")

        def rename(match: re.Match[str]) -> str:
            name = match[0]
            if name not in names and (address := self.address(name)):
                names[name] = f"%{len(outputs) + len(inputs)}"
                inputs.append(f'"l"({address})')
            # An inner scope's own names get a mark, so that they hide none of the block's.
            return names.get(name, name + "_")

        middle = [OPERAND.sub(rename, text).replace(", ", ",") for text in block.instructions]
        declarations = [f".reg .{PTX_TYPES[b]} {PREFIXES[b]}<{n}>" for b, n in counts.items()]
        if block is self.marked:
            declarations.append(MARK)
        statements = (*declarations, *first, *middle, *last)
        text = "".join(s if s in ("{", "}") else s + ";" for s in statements)
        text = text.replace("ld.const", '" NM_BANK_LOAD "')
        results = ",".join(self.operand(name, "=") for name in outputs)
        tail = f"{results}:{','.join(inputs)}" + ':"memory"' * uses_memory
        return f'asm{" volatile" * uses_memory}("{{{text}}}":{tail.removesuffix(":")});'

    def call(self, call: Call, needed: set[str]) -> str:
        if call.callee not in self.symbols:
            raise UnsupportedError(f"the call of {call.callee}, which the library does not define")
        start = self.symbols[call.callee]
        text = f"{start}{','.join(map(self.variable, call.arguments))})"
        if needed.isdisjoint(call.results):
            return f"{text};"
        if len(call.results) == 1:
            return f"{self.variable(call.results[0])}={text};"
        copies = "".join(
            f"{self.variable(word)}=w.word[{index}];"
            for index, word in enumerate(call.results)
            if word in needed
        )
        return f"{{auto w={text};{copies}}}"

    def ending(self, block: Block) -> str:
        match block.end:
            case Jump(label, None):
                return f"goto {self.labels[label]};"
            case Jump(label, str(guard), taken_if):
                test = "!" * (taken_if == (guard in self.negated)) + self.variable(guard)
                return f"if({test})goto {self.labels[label]};"
            case Call() as call:
                return self.call(call, block.needed_after)
            case Return([word]):
                return f"return {self.variable(word)};"
            case Return(words):
                return f"return {{{{{','.join(map(self.variable, words))}}}}};"
        return ""

    def text(self) -> str:
        lines = [
            (f"{self.labels[block.label]}:" if block.label in self.labels else "")
            + self.assembly(block)
            + self.ending(block)
            for block in self.flow.blocks
        ]
        by_type: dict[str, list[str]] = {}
        for register, name in list(self.variables.items())[len(self.parameters) :]:
            by_type.setdefault(self.type_of(register), []).append(name)
        declarations = "".join(f"{kind} {','.join(names)};" for kind, names in by_type.items())
        if self.flow.frame:
            declarations += f"alignas(16) char frame[{self.flow.frame[1]}];"
        return "\n".join(filter(None, ["{" + declarations, *lines])) + "}\n"
