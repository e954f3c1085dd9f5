"""Cuts a PTX function into straight runs of instructions, and finds what passes between them.

Branches and calls become C++, so that the CUDA compiler sees all control flow and keeps rare paths
out of line as it would its own. A call inside `asm` could name no C++ function.
"""

import re
from dataclasses import dataclass, field

from generator.cuda import ptx
from generator.cuda.ptx import SYMBOL, Routine, UnsupportedError
from generator.cuda.words import Parameters


@dataclass(frozen=True)
class Jump:
    label: str
    # A predicate register, and the value of it that takes the jump.
    guard: str | None = None
    taken_if: bool = True


@dataclass(frozen=True)
class Call:
    callee: str
    arguments: list[str]
    results: list[str]


@dataclass(frozen=True)
class Return:
    results: list[str]


@dataclass
class Block:
    label: str | None = None
    instructions: list[str] = field(default_factory=list)
    end: Jump | Call | Return | None = None
    # The registers that the instructions read before they write them, and those that they write.
    inputs: dict[str, None] = field(default_factory=dict)
    written: dict[str, None] = field(default_factory=dict)
    # The registers that something after the instructions, or after `end`, still needs.
    needed_at_end: set[str] = field(default_factory=set)
    needed_after: set[str] = field(default_factory=set)
    uses_memory: bool = False

    @property
    def outputs(self) -> list[str]:
        return [name for name in self.written if name in self.needed_at_end]

    @property
    def has_effect(self) -> bool:
        return self.uses_memory or not self.needed_at_end.isdisjoint(self.written)

    def add(self, instruction: str) -> None:
        written, read = ptx.written_and_read(instruction)
        reads_carry = ptx.opcode(instruction).startswith(("addc.", "subc.", "madc."))
        if reads_carry and not any(".cc." in earlier for earlier in self.instructions):
            raise UnsupportedError(f"the carry from another block into `{instruction}`")
        self.uses_memory |= ptx.touches_variables(instruction)
        self.inputs |= dict.fromkeys(name for name in read if name not in self.written)
        self.written |= dict.fromkeys(written)
        self.instructions.append(instruction)


@dataclass
class Flow:
    """A function as blocks."""

    parameters: list[str]
    results: list[str]
    registers: Parameters
    blocks: list[Block]
    # The name and the size of the function's stack frame, if it has one.
    frame: tuple[str, int] | None = None


def read_end(statement: str, flow: Flow) -> Jump | Call | Return | None:
    if statement == "ret":
        return Return(flow.results)
    if jump := re.fullmatch(rf"(?:@(!?)(%p\d+) )?bra(?:\.uni)? ({SYMBOL})", statement):
        return Jump(jump[3], jump[2], not jump[1])
    if call := re.fullmatch(rf"call(?:\.uni)? \((\w+)\), ({SYMBOL}), \(([^)]*)\)", statement):
        words = flow.registers.words
        arguments = [word for name in re.findall(r"\w+", call[3]) for word in words[name]]
        return Call(call[2], arguments, words[call[1]])
    return None


def without_call_scopes(statements: tuple[str, ...]) -> list[str]:
    """llc puts each call in a scope that declares its parameters. Other scopes stay whole."""
    kept, is_call_scope = [], []
    for statement, following in zip(statements, (*statements[1:], ""), strict=True):
        if statement == "{":
            is_call_scope.append(following.startswith(".param "))
        if statement not in ("{", "}") or not is_call_scope[-1]:
            kept.append(statement)
        if statement == "}":
            is_call_scope.pop()
    return kept


def with_named_parameters(routine: Routine) -> tuple[str, ...]:
    """Outside a function's first block, llc reads a structure through a copy of its address."""
    names = {name: name for name, _ in routine.parameter_sizes}
    others = []
    for statement in routine.statements:
        copy = re.fullmatch(r"mov\.[bu]64 (%rd\d+), (\S+)", statement)
        if copy and copy[2] in names and copy[1] not in names:
            names[copy[1]] = names[copy[2]]
        else:
            others.append(statement)
    for index, statement in enumerate(others):
        if not names.keys().isdisjoint(ptx.REGISTER.findall(statement)):
            if not statement.startswith("ld.param."):
                raise UnsupportedError(f"the parameter's address in `{statement}`")
            others[index] = ptx.REGISTER.sub(lambda found: names.get(found[0], found[0]), statement)
    return tuple(others)


def cut(routine: Routine) -> Flow:
    registers = Parameters()
    parameters = [w for pair in routine.parameter_sizes for w in registers.declare(*pair)]
    flow = Flow(parameters, registers.declare("func_retval0", routine.result_size), registers, [])
    block, depth = Block(), 0
    for statement in without_call_scopes(with_named_parameters(routine)):
        depth += (statement == "{") - (statement == "}")
        if depth:
            block.add(statement)
        elif statement.startswith(".reg ") and "%" in statement:
            registers.widths.update([ptx.register_bits(statement)])
        elif statement.startswith(".param "):
            registers.declare(*ptx.declared_size(statement))
        elif statement.startswith(".local ") and flow.frame is None:
            flow.frame = ptx.declared_size(statement)
        elif statement.startswith(("ld.param.", "st.param.")):
            for move in registers.access(statement):
                block.add(move)
        elif statement.endswith(":"):
            flow.blocks.append(block)
            block = Block(statement[:-1])
        elif end := read_end(statement, flow):
            block.end = end
            flow.blocks.append(block)
            block = Block()
        # A hint for ptxas, which holds only where llc put the loop.
        elif statement != '.pragma "nounroll"':
            block.add(statement)
    if block.label or block.instructions or falls_through(flow.blocks[-1]):
        raise UnsupportedError("a path that runs off the function's end")
    find_needed_registers(flow.blocks)
    return flow


def falls_through(block: Block) -> bool:
    end = block.end
    return end.guard is not None if isinstance(end, Jump) else not isinstance(end, Return)


def successors(blocks: list[Block]) -> list[list[int]]:
    """For each block: the next one, if it can be reached, and then the target of its jump."""
    index_of = {block.label: index for index, block in enumerate(blocks)}
    return [
        [index + 1] * falls_through(block)
        + ([index_of[block.end.label]] if isinstance(block.end, Jump) else [])
        for index, block in enumerate(blocks)
    ]


def needed_before_end(block: Block) -> set[str]:
    match block.end:
        case Jump(guard=str(guard)):
            return block.needed_after | {guard}
        case Call(arguments=arguments, results=results):
            return block.needed_after - set(results) | set(arguments)
        case Return(results=results):
            return set(results)
    return block.needed_after


def find_needed_registers(blocks: list[Block]) -> None:
    """Liveness: works backwards until nothing changes."""
    after = successors(blocks)
    needed_at_start: list[set[str]] = [set() for _ in blocks]
    changed = True
    while changed:
        changed = False
        for index, block in reversed(list(enumerate(blocks))):
            block.needed_after = {name for next_ in after[index] for name in needed_at_start[next_]}
            block.needed_at_end = needed_before_end(block)
            needed = block.needed_at_end - block.written.keys()
            if block.has_effect:
                needed |= block.inputs.keys()
            changed |= needed != needed_at_start[index]
            needed_at_start[index] = needed
