"""Steers the order in which nvcc lays out the two sides of a branch.

It puts first the side on which the tested word is not 0, whatever hint it is given, and that side
ends in a jump over the other. So the rare side should come first: the one that makes a call.
"""

from generator.cuda.blocks import Block, Call, Jump, successors


def calls_ahead(blocks: list[Block], after: list[list[int]], start: int) -> set[int]:
    reached, waiting = set(), [start]
    while waiting:
        index = waiting.pop()
        if index not in reached:
            reached.add(index)
            waiting += after[index]
    return {index for index in reached if isinstance(blocks[index].end, Call)}


def negated_predicates(blocks: list[Block]) -> set[str]:
    """Those that are false on the rare side, and so should travel as 1 for false."""
    after, negated = successors(blocks), set()
    for block, sides in zip(blocks, after, strict=True):
        if isinstance(block.end, Jump) and block.end.guard:
            calls = [calls_ahead(blocks, after, side) for side in sides]
            if_false, if_true = calls if block.end.taken_if else reversed(calls)
            if if_false > if_true:
                negated.add(block.end.guard)
    return negated
