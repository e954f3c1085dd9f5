"""Splits a PTX file into functions and instructions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .errors import CommandError

MOST_MEGABYTES = 256
NAME = r"[\w$%]+"
COMMENT_OR_STRING = re.compile(r'"[^"\n]*"|//[^\n]*|/\*.*?\*/', re.DOTALL)
# These directives end with their line; every other statement ends with a semicolon.
LINE_DIRECTIVE = re.compile(r"\.(?:loc|file)\s[^\n]*")
HEAD = re.compile(
    rf"\.(entry|func)\b\s*(?:\.attribute\s*\((?:[^()]|\([^()]*\))*\)\s*)?(?:\([^)]*\)\s*)?({NAME})"
    r"(?:\.pragma[^;]*;|[^{;])*+([{;]|\Z)"
)
STATEMENT = re.compile(rf"(?:[\s{{}}]|{NAME}\s*:(?!:))*+(?:@!?{NAME}\s+)?([\w.:]+)(.*)", re.DOTALL)
CALLEE = re.compile(rf"\s*(?:\([^)]*\)\s*,\s*)?({NAME})")
INDIRECT = "(indirect)"


@dataclass
class Function:
    is_kernel: bool
    opcodes: list[str] = field(default_factory=list)
    callees: set[str] = field(default_factory=set)
    special_registers: set[str] = field(default_factory=set)
    local_bytes: int = 0


@dataclass(frozen=True)
class Module:
    version: tuple[int, int]
    target: str
    functions: dict[str, Function]

    def reachable(self, name: str) -> set[str]:
        """The function and all that it may call, defined here or not."""
        found, waiting = set(), [name]
        while waiting:
            if (current := waiting.pop()) not in found:
                found.add(current)
                waiting += self.functions[current].callees if current in self.functions else []
        return found


def declared_bytes(declaration: str) -> int:
    """The size of `.align 4 .v2 .b32 a[3][2], b`."""
    element = re.search(r"(?:\.v(\d)\s+)?\.[a-z]+(\d+)(x2)?\s+([\w$%].*)", declaration, re.DOTALL)
    if not element:
        return 0
    total = 0
    for variable in element[4].split(","):
        size = int(element[1] or 1) * int(element[2]) // 8 * (2 if element[3] else 1)
        for extent in re.findall(r"\[\s*(0[xX][0-9a-fA-F]+|[1-9]\d*)\s*\]", variable):
            size *= int(extent, 0)
        total += size
    return total


def parse_body(body: str, is_kernel: bool) -> Function:
    function = Function(is_kernel)
    for match in filter(None, map(STATEMENT.match, body.split(";"))):
        opcode, operands = match.groups()
        if opcode == ".local":
            function.local_bytes += declared_bytes(operands)
        elif not opcode.startswith("."):
            function.opcodes.append(opcode)
            if opcode.startswith("mov."):
                function.special_registers.update(re.findall(r"%[a-z_]{5,}", operands))
            if opcode.partition(".")[0] == "call" and (callee := CALLEE.match(operands)):
                function.callees.add(INDIRECT if callee[1].startswith("%") else callee[1])
    return function


def closing_brace(text: str, start: int) -> int | None:
    depth = 1
    for brace in re.compile(r"[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None


def parse_functions(text: str, source: str) -> Iterator[tuple[str, Function]]:
    position = 0
    while head := HEAD.search(text, position):
        position = head.end()
        if head[3] != ";":
            end = closing_brace(text, position)
            if end is None:
                raise CommandError(f"{source} ends inside {head[2]}; write the file again")
            yield head[2], parse_body(text[position:end], head[1] == "entry")
            position = end


def parse(text: str, source: str) -> Module:
    text = LINE_DIRECTIVE.sub("", COMMENT_OR_STRING.sub(" ", text))
    header = re.match(r"\s*\.version\s+(\d+)\.(\d+)\s+\.target\s+((?:sm|compute)_\d+[af]?)", text)
    if not header:
        raise CommandError(
            f"{source} is not PTX, which starts with .version and .target; "
            "make it with clang -S or nvcc -ptx, as ASCII or UTF-8 text"
        )
    return Module((int(header[1]), int(header[2])), header[3], dict(parse_functions(text, source)))


def read(path: Path) -> Module:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        text = file.read((MOST_MEGABYTES << 20) + 1)
    if len(text) > MOST_MEGABYTES << 20:
        raise CommandError(f"{path} is over {MOST_MEGABYTES} MB; compile fewer kernels into it")
    return parse(text, str(path))
