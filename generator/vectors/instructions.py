"""Widens one instruction: the same operation, on each lane of a vector.

In a function of doubles, a 32-bit integer is kept in the high half of a 64-bit lane, with zeros
below it. That is where a double's exponent is, so no step has to move data between lanes.
"""

import re
from dataclasses import dataclass, field

from generator.vectors.processors import Registers

SCALAR = r"(i1|i8|i16|i32|i64|float|double)"
OPERAND = r"([^ ,()]+)"
# A division by a variable could trap in a lane that the scalar code would have kept from it.
BINARY = re.compile(
    rf"(f?add|f?sub|f?mul|and|or|xor|shl|[la]shr|[if]cmp \w+|[su](?:div|rem)(?=.*, \d+$)) "
    rf"{SCALAR} {OPERAND}, {OPERAND}"
)
UNARY = re.compile(rf"(fneg|freeze) {SCALAR} {OPERAND}")
CAST = re.compile(
    rf"(bitcast|trunc|[sz]ext|fpext|fptrunc|[su]itofp|fpto[su]i) {SCALAR} {OPERAND} to {SCALAR}"
)
SELECT = re.compile(rf"select i1 {OPERAND}, {SCALAR} {OPERAND}, \2 {OPERAND}")
INTRINSIC = re.compile(rf"call {SCALAR} @(llvm\.[\w.]+)\((.*)\)")
INTEGER_FENCE = re.compile(rf'call i32 asm "", "=r,0[^"]*"\(i32 {OPERAND}\)')
DIVISION = re.compile(rf'call {SCALAR} asm "[vf]div[^"]*", "[^"]*"\(\1 {OPERAND}, \1 {OPERAND}\)')
# x86 returns two floats of a structure as a vector, so such a pair counts as a structure too.
PAIR = r"<2 x \w+>"
AGGREGATE = rf"({PAIR}|\{{[^{{}}]*\}})"
INSERT = re.compile(rf"insert\w+ {AGGREGATE} {OPERAND}, (\w+|{PAIR}) {OPERAND}, (?:i64 )?(\d+)")
EXTRACT = re.compile(rf"extract\w+ {AGGREGATE} {OPERAND}, (?:i64 )?(\d+)")
TABLE_ENTRY = re.compile(
    rf"getelementptr (\[\d+ x \w+\]|\w+), ptr (@[\w.]+),( i64 0,)? i64 {OPERAND}"
)
LOAD = re.compile(rf"load {SCALAR}, ptr {OPERAND}")
# The floats in a function of two double lanes fill only half of one.
LEAST_REGISTER_BITS = 128
PURE = (
    BINARY,
    UNARY,
    CAST,
    SELECT,
    INTRINSIC,
    INTEGER_FENCE,
    DIVISION,
    INSERT,
    EXTRACT,
    TABLE_ENTRY,
)

# The last argument of these is a setting, and stays scalar.
WITH_SETTING = ("llvm.abs.", "llvm.ctlz.", "llvm.cttz.", "llvm.is.fpclass.")
SUFFIXES = {"float": "f32", "double": "f64"}
# These give the right high half, and a zero low half, when done on the whole 64-bit lane.
SAME_ON_HIGH_HALVES = ("add", "sub", "and", "or", "xor", "icmp")


def is_widenable(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in PURE)


def is_free(text: str) -> bool:
    """Whether it takes no machine instruction."""
    return bool(
        re.match(r"bitcast|insert|extract|freeze|call .*(arithmetic\.fence|asm \"\")", text)
    )


def field_types(type_text: str) -> list[str]:
    """A scalar counts as a structure of one field."""
    return re.findall(r"\w+", re.sub(r"<2 x (\w+)>", r"\1, \1", type_text))


def member_fields(aggregate: str, index: str) -> slice:
    members = aggregate.split(",") if "{" in aggregate else field_types(aggregate)
    first = len(field_types(",".join(members[: int(index)])))
    return slice(first, first + len(field_types(members[int(index)])))


@dataclass
class Widener:
    """Collects the lines of one vector function."""

    registers: Registers
    element: str
    lines: list[str] = field(default_factory=list)
    # The vector for each field of each scalar value.
    values: dict[str, list[str]] = field(default_factory=dict)

    @property
    def lanes(self) -> int:
        return self.registers.lanes(self.element)

    @property
    def halved(self) -> str:
        return f"<{2 * self.lanes} x i32>"

    def emit(self, text: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def vector(self, scalar: str) -> str:
        return f"<{self.lanes} x {scalar}>"

    def is_high_half(self, scalar: str) -> bool:
        return scalar == "i32" and self.element == "f64"

    def held_type(self, scalar: str) -> str:
        return self.vector("i64" if self.is_high_half(scalar) else scalar)

    def fields(self, type_text: str, operand: str) -> list[str]:
        if operand.startswith("%"):
            return self.values[operand]
        types = field_types(type_text)
        if operand in ("poison", "undef", "zeroinitializer"):
            return [operand] * len(types)
        constants = [part.split()[-1] for part in operand.strip("{ }").split(",")]
        return [
            f"splat (i64 {int(constant) << 32})"
            if self.is_high_half(scalar)
            else f"splat ({scalar} {constant})"
            for scalar, constant in zip(types, constants, strict=True)
        ]

    def held(self, scalar: str, operand: str) -> str:
        return self.fields(scalar, operand)[0]

    def shift_by_half(self, operation: str, vector: str) -> str:
        return self.emit(f"{operation} {self.vector('i64')} {vector}, splat (i64 32)")

    def to_plain(self, scalar: str, vector: str) -> str:
        if not self.is_high_half(scalar):
            return vector
        low = self.shift_by_half("lshr", vector)
        return self.emit(f"trunc {self.vector('i64')} {low} to {self.vector('i32')}")

    def to_held(self, scalar: str, vector: str) -> str:
        if not self.is_high_half(scalar):
            return vector
        wide = self.emit(f"zext {self.vector('i32')} {vector} to {self.vector('i64')}")
        return self.shift_by_half("shl", wide)

    def plain(self, scalar: str, operand: str) -> str:
        return self.to_plain(scalar, self.held(scalar, operand))

    def halves(self, operand: str) -> str:
        """The lanes as twice as many 32-bit integers, for an operation that keeps zeros zero."""
        return self.emit(
            f"bitcast {self.vector('i64')} {self.held('i32', operand)} to {self.halved}"
        )

    def whole(self, instruction_on_halves: str) -> str:
        result = self.emit(instruction_on_halves)
        return self.emit(f"bitcast {self.halved} {result} to {self.vector('i64')}")

    def shuffle(self, vector: str, first: str, second: str, lanes: range) -> str:
        order = f"<{len(lanes)} x i32> <{', '.join(f'i32 {lane}' for lane in lanes)}>"
        return self.emit(f"shufflevector {vector} {first}, {vector} {second}, {order}")

    def assembly(self, code: str, inputs: str, scalar: str, lanes: int, *operands: str) -> str:
        """Once for each register that the lanes fill."""
        vector, half = f"<{lanes} x {scalar}>", lanes // 2
        bits = lanes * int(SUFFIXES.get(scalar, scalar)[1:])
        if bits < LEAST_REGISTER_BITS:
            doubled = (self.shuffle(vector, x, x, range(2 * lanes)) for x in operands)
            whole = self.assembly(code, inputs, scalar, 2 * lanes, *doubled)
            return self.shuffle(f"<{2 * lanes} x {scalar}>", whole, whole, range(lanes))
        if bits > self.registers.bits:
            low, high = (
                self.assembly(
                    code,
                    inputs,
                    scalar,
                    half,
                    *(self.shuffle(vector, x, x, part) for x in operands),
                )
                for part in (range(half), range(half, lanes))
            )
            return self.shuffle(f"<{half} x {scalar}>", low, high, range(lanes))
        arguments = ", ".join(f"{vector} {operand}" for operand in operands)
        constraints = f"={self.registers.constraint},{inputs}"
        return self.emit(f'call {vector} asm "{code}", "{constraints}"({arguments}) #1')

    def quotient(self, scalar: str, *operands: str) -> str:
        inputs = ",".join(self.registers.constraint * 2)
        vectors = (self.held(scalar, operand) for operand in operands)
        return self.assembly(self.registers.divide[scalar], inputs, scalar, self.lanes, *vectors)

    def binary(self, operation: str, scalar: str, left: str, right: str) -> str:
        if self.is_high_half(scalar) and operation == "shl" and right.isdigit():
            return self.emit(
                f"shl {self.vector('i64')} {self.held(scalar, left)}, splat (i64 {right})"
            )
        if self.is_high_half(scalar) and not operation.startswith(SAME_ON_HIGH_HALVES):
            # One constant for both halves makes a shift quicker, and a divisor safe.
            amount = self.halves(right) if right.startswith("%") else f"splat (i32 {right})"
            return self.whole(f"{operation} {self.halved} {self.halves(left)}, {amount}")
        vector, a, b = self.held_type(scalar), self.held(scalar, left), self.held(scalar, right)
        return self.emit(f"{operation} {vector} {a}, {b}")

    def cast(self, operation: str, source: str, operand: str, target: str) -> str:
        if self.is_high_half(source) and target == "i64":
            shift = "ashr" if operation == "sext" else "lshr"
            return self.shift_by_half(shift, self.held(source, operand))
        if self.is_high_half(target) and source == "i64":
            return self.shift_by_half("shl", self.held(source, operand))
        vector = f"{self.vector(source)} {self.plain(source, operand)}"
        return self.to_held(target, self.emit(f"{operation} {vector} to {self.vector(target)}"))

    def intrinsic(self, result: str, name: str, argument_text: str) -> str:
        arguments = [argument.split() for argument in argument_text.split(", ")]
        if self.is_high_half(result) and re.fullmatch(r"llvm\.[su](min|max)\.i32", name):
            pair = ", ".join(f"{self.halved} {self.halves(value)}" for _, value in arguments)
            callee = name.replace(".i32", f".v{2 * self.lanes}i32")
            return self.whole(f"call {self.halved} @{callee}({pair})")
        setting = [" ".join(arguments.pop())] if name.startswith(WITH_SETTING) else []
        vectors = [
            f"{self.vector(scalar)} {self.plain(scalar, value)}" for scalar, value in arguments
        ]
        callee = re.sub(r"\.([if]\d+)\b", rf".v{self.lanes}\1", name)
        call = f"call {self.vector(result)} @{callee}({', '.join(vectors + setting)})"
        return self.to_held(result, self.emit(call))

    def select(self, mask: str, scalar: str, chosen: str, other: str) -> str:
        vector = self.held_type(scalar)
        return self.emit(f"select {self.vector('i1')} {mask}, {vector} {chosen}, {vector} {other}")

    def gather(self, mask: str, scalar: str, pointer: str) -> str:
        vector = self.vector(scalar)
        suffix = f"v{self.lanes}{SUFFIXES.get(scalar, scalar)}.v{self.lanes}p0"
        arguments = (
            f"{self.vector('ptr')} {self.held('ptr', pointer)}, i32 4, {self.vector('i1')} {mask}"
        )
        call = f"call {vector} @llvm.masked.gather.{suffix}({arguments}, {vector} zeroinitializer)"
        return self.to_held(scalar, self.emit(call))

    def widen(self, text: str) -> list[str]:
        """The fields of the result of an instruction that `is_widenable`."""
        if match := BINARY.fullmatch(text):
            return [self.binary(*match.groups())]
        if match := CAST.fullmatch(text):
            return [self.cast(*match.groups())]
        if match := INTRINSIC.fullmatch(text):
            return [self.intrinsic(*match.groups())]
        if match := UNARY.fullmatch(text):
            operation, scalar, operand = match.groups()
            return [self.emit(f"{operation} {self.held_type(scalar)} {self.held(scalar, operand)}")]
        if match := SELECT.fullmatch(text):
            condition, scalar, *operands = match.groups()
            chosen, other = (self.held(scalar, operand) for operand in operands)
            return [self.select(self.held("i1", condition), scalar, chosen, other)]
        if match := INTEGER_FENCE.fullmatch(text):
            scalar = "i64" if self.is_high_half("i32") else "i32"
            return [self.assembly("", "0", scalar, self.lanes, self.held("i32", match[1]))]
        if match := DIVISION.fullmatch(text):
            return [self.quotient(*match.groups())]
        if match := INSERT.fullmatch(text):
            structure, operand, member, value, index = match.groups()
            fields = list(self.fields(structure, operand))
            fields[member_fields(structure, index)] = self.fields(member, value)
            return fields
        if match := EXTRACT.fullmatch(text):
            return self.fields(match[1], match[2])[member_fields(match[1], match[3])]
        if match := TABLE_ENTRY.fullmatch(text):
            index = f"{self.vector('i64')} {self.held('i64', match[4])}"
            return [self.emit(f"getelementptr {match[1]}, ptr {match[2]},{match[3] or ''} {index}")]
        raise ValueError(f"cannot widen {text}")
